//! A game as one web page.

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use tumi_film::Film;

/// The texts of these files in the folder `web`.
macro_rules! web_files {
    ($($path:literal),+) => { [$(include_str!(concat!(env!("TUMI_WEB"), "/", $path))),+] };
}

const MARKUP: [&str; 2] = web_files!("replay/page.html", "draw/parts.html");
const STYLES: [&str; 2] = web_files!("draw/draw.css", "replay/page.css");
/// Each module comes after those that it imports.
const MODULES: [&str; 11] = web_files!(
    "draw/dom.js",
    "draw/clock.js",
    "draw/film.js",
    "draw/field.js",
    "draw/ranking.js",
    "draw/seat.js",
    "replay/notes.js",
    "replay/side.js",
    "replay/player.js",
    "replay/show.js",
    "replay/embedded.js"
);
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
const COMPRESSION_LEVEL: u8 = 6;

/// The page. The film goes in as Base64, so no text of a record is ever parsed as HTML.
pub fn render(film: &Film) -> Result<String> {
    let packed = compress_to_vec_zlib(&serde_json::to_vec(film)?, COMPRESSION_LEVEL);
    let head = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n<style>\n{}</style>",
        STYLES.concat()
    );
    let scripts = format!(
        "<script id=\"film\" type=\"application/octet-stream\">{}</script>\n\
         <script type=\"module\">\n{}\n</script>",
        BASE64_STANDARD.encode(packed),
        script()
    );
    let [page, parts] = MARKUP;
    Ok(page
        .replace("<!-- head -->", &head)
        .replace("<!-- parts -->", parts)
        .replace("<!-- scripts -->", &scripts))
}

/// The modules joined into one, which needs no imports.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let lines = lines.filter(|line| !line.starts_with("import "));
    lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect::<Vec<_>>().join("\n")
}
