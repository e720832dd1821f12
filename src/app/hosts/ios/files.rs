//! A file goes out by the share sheet, which offers Files, and comes in by the document picker.

use std::cell::OnceCell;

use objc2::{
    DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send,
    rc::Retained,
    runtime::{NSObject, ProtocolObject},
};
use objc2_foundation::{NSArray, NSObjectProtocol, NSString, NSURL};
use objc2_ui_kit::{UIDocumentPickerDelegate, UIDocumentPickerViewController};

use crate::{
    app::hosts::{backup_file::write_file, inbox::Inbox, not_written},
    base::prelude::*,
    features::share::read_file,
};

thread_local! {
    /// A picker doesn't keep its delegate alive.
    static DELEGATE: OnceCell<Retained<PickerDelegate>> = const { OnceCell::new() };
}

define_class!(
    // SAFETY: `NSObject` asks nothing of subclasses, and there is no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = Inbox]
    struct PickerDelegate;

    unsafe impl NSObjectProtocol for PickerDelegate {}

    unsafe impl UIDocumentPickerDelegate for PickerDelegate {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _: &UIDocumentPickerViewController, copies: &NSArray<NSURL>) {
            let Some(path) = copies.firstObject().and_then(|it| it.to_file_path()) else { return };
            self.ivars().send(match read_file(&path) {
                Ok(bytes) => Notice::File(bytes.into()),
                Err(why) => Notice::Tell(why.explain()),
            });
        }
    }
);

pub(super) fn temporary_file(name: &str, bytes: &[u8]) -> Result<Retained<NSURL>, Phrase> {
    let path = std::env::temp_dir().join(name);
    write_file(&path, bytes).map_err(not_written)?;
    NSURL::from_file_path(path).ok_or(msg!("backup-failed"))
}

pub(super) fn picker(
    main: MainThreadMarker,
    inbox: Inbox,
) -> Retained<UIDocumentPickerViewController> {
    let kinds = NSArray::from_retained_slice(&[NSString::from_str("public.data")]);
    #[expect(deprecated, reason = "what replaces it needs one more framework")]
    let picker = UIDocumentPickerViewController::initWithDocumentTypes_inMode(
        main.alloc(),
        &kinds,
        objc2_ui_kit::UIDocumentPickerMode::Import,
    );
    DELEGATE.with(|delegate| {
        // SAFETY: this is `NSObject`'s initialiser.
        let new =
            || unsafe { msg_send![super(main.alloc::<PickerDelegate>().set_ivars(inbox)), init] };
        picker.setDelegate(Some(ProtocolObject::from_ref(&**delegate.get_or_init(new))));
    });
    picker
}
