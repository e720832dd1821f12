//! Counts JNI's references. `-Xcheck:jni` doesn't, so this asks the JVM's tool interface.

#![expect(unsafe_code, reason = "no crate wraps JVMTI's FollowReferences")]

use std::{ffi::c_void, mem::transmute, ptr::null};

use jni::JavaVM;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct References {
    pub local: usize,
    pub global: usize,
}

/// A pointer to a table of functions, which `jvmti.h` numbers from 1.
type Tools = *const *const *const c_void;
type Any = *const c_void;
const FOLLOW_REFERENCES: usize = 115;
const ADD_CAPABILITIES: usize = 142;
const VERSION_1_2: i32 = 0x3001_0200;
const CAN_TAG_OBJECTS: [u32; 4] = [1, 0, 0, 0];

/// The thread must be attached.
pub fn count(vm: &JavaVM) -> References {
    let (mut found, mut tools, vm) = (References::default(), std::ptr::null_mut(), vm.get_raw());
    let mut callbacks: [Any; 16] = [null(); 16];
    callbacks[1] = note as Any;
    // SAFETY: the numbers and the types are those of `jvmti.h`.
    unsafe {
        assert_eq!(((**vm).v1_2.GetEnv)(vm, &mut tools, VERSION_1_2), 0);
        let tools: Tools = tools.cast();
        let function = |number: usize| *(*tools).add(number - 1);
        let add: extern "C" fn(Tools, &[u32; 4]) -> i32 = transmute(function(ADD_CAPABILITIES));
        let follow: extern "C" fn(Tools, i32, Any, Any, &[Any; 16], &mut References) -> i32 =
            transmute(function(FOLLOW_REFERENCES));
        assert_eq!(add(tools, &CAN_TAG_OBJECTS), 0);
        assert_eq!(follow(tools, 0, null(), null(), &callbacks, &mut found), 0);
    }
    found
}

/// Called for each root of the heap. Its answer is to go no further.
extern "C" fn note(
    kind: i32,
    _info: Any,
    _class_tag: i64,
    _referrer_class_tag: i64,
    _size: i64,
    _tag: Any,
    _referrer_tag: Any,
    _length: i32,
    found: &mut References,
) -> i32 {
    const JNI_GLOBAL: i32 = 21;
    const JNI_LOCAL: i32 = 25;
    found.global += usize::from(kind == JNI_GLOBAL);
    found.local += usize::from(kind == JNI_LOCAL);
    0
}
