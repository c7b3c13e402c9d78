//! Headless Chromium, driven through its DevTools pipe. It is shown local files only.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, fs, thread};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use tempfile::TempDir;

const FLAGS: &str = "--headless --remote-debugging-pipe --disable-gpu --disable-quic \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync \
    --disable-dev-shm-usage --hide-scrollbars";
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Browser {
    process: Child,
    messages: Receiver<Value>,
    calls: u64,
    session: Option<Value>,
    _profile: TempDir,
}

impl Browser {
    /// Starts the browser that `CHROMIUM` names, or else `chromium`, unless it is missing.
    pub fn start() -> Option<Self> {
        let named = env::var_os("CHROMIUM").map(PathBuf::from);
        let program = named.or_else(|| ffi_tests::tool("chromium"))?;
        let profile = TempDir::new().unwrap();
        // Chromium refuses to start its sandbox as root.
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        let mut process = Command::new("sh")
            // The pipe is on descriptors 3 and 4.
            .args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#])
            .arg(program)
            .args(FLAGS.split_whitespace().chain(is_root.then_some("--no-sandbox")))
            .arg("--host-resolver-rules=MAP * ~NOTFOUND")
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .arg("about:blank")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (stdout, (sender, messages)) = (process.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            for message in BufReader::new(stdout).split(0).map_while(Result::ok) {
                let _ = sender.send(serde_json::from_slice(&message).unwrap());
            }
        });
        let mut browser = Self { process, messages, calls: 0, session: None, _profile: profile };
        let mut tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        tab["flatten"] = true.into();
        browser.session = Some(browser.call("Target.attachToTarget", tab)["sessionId"].take());
        browser.call("Runtime.enable", json!({}));
        browser.call("Log.enable", json!({}));
        Some(browser)
    }

    fn send(&mut self, method: &str, params: Value) -> std::io::Result<()> {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            call["sessionId"] = session.clone();
        }
        self.process.stdin.as_mut().unwrap().write_all(format!("{call}\0").as_bytes())
    }

    /// Fails the test if the page has thrown, or has logged an error such as a blocked request.
    fn call(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params).unwrap();
        loop {
            let mut message = self.messages.recv_timeout(PATIENCE).expect("Chromium answers");
            assert_ne!(message["method"], "Runtime.exceptionThrown", "{message}");
            assert_ne!(message["params"]["entry"]["level"], "error", "{message}");
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
        }
    }

    /// Opens a replay in a window of this size. One under 600 pixels wide is a phone's.
    pub fn open(&mut self, page: &Path, width: u32, height: u32) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call("Page.navigate", json!({"url": format!("file://{}", page.display())}));
        self.wait_for("document.body?.classList.contains('ready')");
    }

    /// The value of a JavaScript expression, in which `$` and `$$` find elements.
    pub fn eval(&mut self, expression: &str) -> Value {
        let params =
            json!({"expression": expression, "returnByValue": true, "includeCommandLineAPI": true});
        let mut result = self.call("Runtime.evaluate", params);
        assert!(result["exceptionDetails"].is_null(), "{expression}: {result}");
        result["result"]["value"].take()
    }

    /// The text of the first element that `selector` names.
    pub fn text(&mut self, selector: &str) -> String {
        self.eval(&format!("$({selector:?}).textContent")).as_str().unwrap().into()
    }

    /// How many elements `selector` names.
    pub fn count(&mut self, selector: &str) -> usize {
        self.eval(&format!("$$({selector:?}).length")).as_u64().unwrap() as usize
    }

    #[track_caller]
    pub fn wait_for(&mut self, condition: &str) {
        let pause = Duration::from_millis(50);
        for _ in 0..PATIENCE.div_duration_f32(pause) as u32 {
            if self.eval(condition) == true {
                return;
            }
            thread::sleep(pause);
        }
        panic!("never {condition}: {}", self.text("#offer"));
    }

    /// Presses and releases the key of this DOM name.
    pub fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key}));
        }
    }

    /// Drags the mouse along an element, between two shares of its width.
    pub fn drag(&mut self, selector: &str, from: f64, to: f64) {
        let bounds = self.eval(&format!(
            "$({selector:?}).scrollIntoView({{block: 'center'}});
             $({selector:?}).getBoundingClientRect().toJSON()"
        ));
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|key| bounds[key].as_f64().unwrap());
        for (kind, share) in [("mousePressed", from), ("mouseMoved", to), ("mouseReleased", to)] {
            let (x, y) = (x + width * share, y + height / 2.0);
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    pub fn click(&mut self, selector: &str) {
        self.drag(selector, 0.5, 0.5);
    }

    /// Leaves a picture for people to look at, in `target/tmp/replay`.
    pub fn screenshot(&mut self, name: &str) {
        let picture = self.call("Page.captureScreenshot", json!({}));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("replay");
        fs::create_dir_all(&folder).unwrap();
        let png = BASE64_STANDARD.decode(picture["data"].as_str().unwrap()).unwrap();
        fs::write(folder.join(format!("{name}.png")), png).unwrap();
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Asked to close, it takes its helper processes along.
        self.session = None;
        let _ = self.send("Browser.close", json!({}));
        while self.messages.recv_timeout(Duration::from_secs(10)).is_ok() {}
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
