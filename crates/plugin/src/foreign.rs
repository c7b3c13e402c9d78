//! An instance that is called through its descriptor: its life, its errors and its stop callback.

use std::ffi::{CStr, CString, c_void};
use std::ptr;

use tumi_search::{Explanation, Settings, Stop};

use crate::abi::*;
use crate::explanation;
use crate::fault::{Fault, Result};
use crate::host::SERVICES;
use crate::info::Tables;
use crate::memory::text_in;

/// What `create` made.
pub struct Foreign {
    pub(crate) this: *mut c_void,
    pub(crate) tables: &'static Tables,
    /// What its errors begin with.
    label: String,
    /// Whether `last_error` still holds a failure that has been reported.
    has_failed: bool,
    /// Boxed, since the AI keeps its address.
    stop: Box<Stop>,
}

// SAFETY: the ABI lets any thread make the next call on an instance.
unsafe impl Send for Foreign {}

impl Foreign {
    pub(crate) fn create(
        tables: &'static Tables,
        settings: &Settings,
        label: String,
    ) -> Result<Self, String> {
        let mut this = ptr::null_mut();
        if let Some(create) = tables.descriptor.create {
            let options = CString::new(settings.to_string())
                .map_err(|_| "an option holds a NUL character".to_owned())?;
            let mut error = vec![0; 4 * TUMI_ERROR_SIZE as usize];
            let info = TumiCreateInfo {
                error_size: error.len() as u32,
                error: error.as_mut_ptr(),
                options: options.as_ptr(),
                host: &SERVICES,
                ..TumiCreateInfo::default()
            };
            // SAFETY: the arguments are as the ABI asks, and the library is never unloaded.
            match (unsafe { create(&info, &mut this) }, text_in(&error)) {
                (TUMI_OK, _) => {}
                (status, message) if message.is_empty() => {
                    return Err(format!("create failed with status {status}"));
                }
                (_, message) => return Err(message),
            }
        } else if let Some((key, _)) = settings.iter().next() {
            return Err(format!("unknown option {key:?}: this AI takes none"));
        }
        Ok(Self { this, tables, label, has_failed: false, stop: Box::default() })
    }

    /// The `should_stop` and `stop_data` for the next move.
    pub(crate) fn lend_stop(&mut self, stop: &Stop) -> (TumiShouldStop, *mut c_void) {
        unsafe extern "C" fn should_stop(stop: *mut c_void) -> TumiBool {
            // SAFETY: it is `Foreign::stop`, which changes only between calls.
            let stop = unsafe { &*stop.cast::<Stop>() };
            crate::fault::catch(|| Ok(stop.is_set())).unwrap_or(true).into()
        }
        *self.stop = stop.clone();
        (stop.is_armed().then_some(should_stop), ptr::from_ref(&*self.stop).cast_mut().cast())
    }

    /// Gives what a vtable call returned, unless `last_error` says that it failed.
    pub(crate) fn checked<T>(&mut self, answer: T) -> Result<T> {
        let fault = self.last_error();
        self.has_failed = fault.is_some();
        fault.map_or(Ok(answer), Err)
    }

    /// Checks what a call of an extension returned.
    pub(crate) fn check_status(&mut self, status: TumiStatus, slot: &str) -> Result<()> {
        if status == TUMI_OK {
            return Ok(());
        }
        self.checked(())?;
        Err(self.fault(status, &format!("{slot} failed with status {status}")))
    }

    fn last_error(&self) -> Option<Fault> {
        // An AI with no instance has nowhere to keep an error.
        let last_error = self.tables.descriptor.last_error.filter(|_| !self.this.is_null())?;
        let mut message = ptr::null();
        // SAFETY: the instance is live.
        let status = unsafe { last_error(self.this, &mut message) };
        (status != TUMI_OK).then(|| {
            // SAFETY: the AI has pointed it at a string, or left it null.
            let message = (!message.is_null()).then(|| unsafe { CStr::from_ptr(message) });
            match message.filter(|message| !message.is_empty()) {
                Some(message) => self.fault(status, &message.to_string_lossy()),
                None => self.fault(status, &format!("failed with status {status}")),
            }
        })
    }

    fn fault(&self, status: TumiStatus, message: &str) -> Fault {
        let is_about_a_call = (TUMI_ERROR_INVALID_ARGUMENT..TUMI_ERROR_FAILED).contains(&status);
        let status = if is_about_a_call { status } else { TUMI_ERROR_FAILED };
        Fault::new(status, message).within(&self.label)
    }

    pub(crate) fn last_pass(
        &mut self,
        slot: Option<unsafe extern "C" fn(*mut c_void) -> i32>,
    ) -> Result<i64> {
        // SAFETY: the instance is live.
        let pass = slot.map_or(0, |get_max_pass| unsafe { get_max_pass(self.this) });
        let had_failed = self.has_failed;
        match self.checked(()) {
            // It may be asked before the `init_evaluator` that clears the last move's error.
            Err(fault) if !had_failed || fault.status == TUMI_ERROR_PANICKED => Err(fault),
            _ => Ok(pass.into()),
        }
    }

    pub(crate) fn explanation(
        &mut self,
        fill: impl FnOnce(*mut TumiExplanation) -> TumiStatus,
    ) -> Result<Option<Explanation>> {
        match explanation::take(fill) {
            Ok(explanation) => Ok(Some(explanation)),
            Err(TUMI_ERROR_NOT_AVAILABLE) => Ok(None),
            Err(status) => self.check_status(status, "explain").map(|()| None),
        }
    }
}

impl Drop for Foreign {
    fn drop(&mut self) {
        let descriptor = &self.tables.descriptor;
        if let Some(destroy) = descriptor.create.and(descriptor.destroy) {
            // SAFETY: the instance is live, and this is its last call.
            unsafe { destroy(self.this) };
        }
    }
}
