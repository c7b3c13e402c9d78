//! The native methods of `tumi.JniBackEnd`: what `java.lang.foreign` does for newer JVMs.
//!
//! The Java side lays out the structs of `tumi.h` in direct buffers, the same for both back ends.
//! This library only opens `libtumi` and calls into it, so one copy of the AIs serves both.
//!
//! The methods are private to that class, and rely on it for their safety: each address that it
//! passes came from here, from `libtumi` or from a buffer that it keeps alive during the call.

#[cfg(not(target_pointer_width = "64"))]
compile_error!("the Java binding lays out its structs for 64-bit pointers");

mod signatures;

use std::error::Error;
use std::ffi::c_void;
use std::ptr;
use std::sync::OnceLock;

use jni::objects::{GlobalRef, JByteBuffer, JClass, JLongArray, JString};
use jni::sys::{jint, jlong};
use jni::{JNIEnv, JavaVM};
use libloading::Library;

use signatures::{MAX_ARGUMENTS, SIGNATURES};

/// Runs a method's body, and turns its failure into an `UnsatisfiedLinkError`.
fn or_throw<'a, T: Default>(
    env: &mut JNIEnv<'a>,
    body: impl FnOnce(&mut JNIEnv<'a>) -> Result<T, Box<dyn Error>>,
) -> T {
    body(env).unwrap_or_else(|error| {
        if !env.exception_check().unwrap_or(true) {
            let message = error.source().unwrap_or(&*error).to_string();
            _ = env.throw_new("java/lang/UnsatisfiedLinkError", message);
        }
        T::default()
    })
}

fn pointer<T>(address: jlong) -> *mut T {
    ptr::with_exposed_provenance_mut(address as usize)
}

fn address<T>(pointer: *const T) -> jlong {
    pointer.expose_provenance() as jlong
}

/// Loads `libtumi` for good, and gives a handle for `symbol`.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_tumi_JniBackEnd_open(
    mut env: JNIEnv,
    _: JClass,
    path: JString,
) -> jlong {
    or_throw(&mut env, |env| {
        let path = String::from(env.get_string(&path)?);
        // SAFETY: loading libtumi runs no code of its own.
        let library = unsafe { Library::new(path) }?;
        Ok(address(Box::into_raw(Box::new(library))))
    })
}

/// The address of one of the library's functions.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_tumi_JniBackEnd_symbol(
    mut env: JNIEnv,
    _: JClass,
    library: jlong,
    name: JString,
) -> jlong {
    or_throw(&mut env, |env| {
        let name = String::from(env.get_string(&name)?);
        // SAFETY: `library` came from `open`, and the symbol is taken as a bare address.
        let symbol = unsafe { (*pointer::<Library>(library)).get::<*const c_void>(&name) }?;
        Ok(address(*symbol))
    })
}

/// The number by which `call` knows a signature.
#[unsafe(no_mangle)]
extern "system" fn Java_tumi_JniBackEnd_signature(
    mut env: JNIEnv,
    _: JClass,
    letters: JString,
) -> jint {
    or_throw(&mut env, |env| {
        let letters = String::from(env.get_string(&letters)?);
        let found = SIGNATURES.iter().position(|signature| signature.letters == letters);
        Ok(found.ok_or_else(|| format!("the JNI library has no signature {letters}"))? as jint)
    })
}

/// Calls a C function.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_tumi_JniBackEnd_call(
    mut env: JNIEnv,
    _: JClass,
    function: jlong,
    signature: jint,
    arguments: JLongArray,
) -> jlong {
    or_throw(&mut env, |env| {
        let signature = SIGNATURES.get(signature as usize).ok_or("no such signature")?;
        let mut values = [0; MAX_ARGUMENTS];
        env.get_long_array_region(&arguments, 0, &mut values[..signature.arity()])?;
        // SAFETY: the function has this signature, and the arguments are as `tumi.h` asks.
        Ok(unsafe { (signature.call)(pointer(function), values) })
    })
}

/// The JVM and its class `tumi.Player`, once a game has lent its turns.
static PLAYER: OnceLock<(JavaVM, GlobalRef)> = OnceLock::new();

/// The address of a `TumiTurnFunction` that calls `player.turned`.
#[unsafe(no_mangle)]
extern "system" fn Java_tumi_JniBackEnd_turnFunction(
    mut env: JNIEnv,
    _: JClass,
    player: JClass,
) -> jlong {
    extern "C" fn turn(_: *mut c_void, turn: *mut c_void) -> bool {
        // It runs inside a frame's call, and so on a thread of the JVM.
        let call = |(vm, player): &(JavaVM, GlobalRef)| {
            vm.get_env()?.call_static_method(player, "turned", "(J)Z", &[address(turn).into()])?.z()
        };
        PLAYER.get().is_some_and(|it| call(it).unwrap_or(false))
    }
    or_throw(&mut env, |env| {
        _ = PLAYER.set((env.get_java_vm()?, env.new_global_ref(player)?));
        Ok(address(turn as *const c_void))
    })
}

/// Where a direct buffer's bytes are.
#[unsafe(no_mangle)]
extern "system" fn Java_tumi_JniBackEnd_address(
    mut env: JNIEnv,
    _: JClass,
    buffer: JByteBuffer,
) -> jlong {
    or_throw(&mut env, |env| Ok(address(env.get_direct_buffer_address(&buffer)?)))
}

/// A direct buffer over memory that it does not own.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_tumi_JniBackEnd_wrap<'a>(
    mut env: JNIEnv<'a>,
    _: JClass,
    start: jlong,
    size: jint,
) -> JByteBuffer<'a> {
    // SAFETY: the Java side reads only the bytes that `tumi.h` says are there, while they last.
    or_throw(&mut env, |env| Ok(unsafe { env.new_direct_byte_buffer(pointer(start), size as _) }?))
}
