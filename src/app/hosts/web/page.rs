//! What `web/app/page.js` offers the game.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = tilePage)]
extern "C" {
    /// The query's `name=value` and `name`. They leave the address, so that a reload resumes.
    #[wasm_bindgen(js_name = takeParameters)]
    pub fn take_parameters() -> Vec<String>;

    /// The address of the server that serves the page, if `tile-server` does.
    #[wasm_bindgen(js_name = ownServer)]
    pub fn own_server() -> Option<String>;

    /// The address, if it has a code after its `#`. That leaves it too.
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;

    pub fn refuse(reason: &str);

    /// The board is on the canvas.
    pub fn ready();

    /// What the game is doing, for the page to tell if it traps.
    #[wasm_bindgen(js_name = noteStep)]
    pub fn note_step(words: &str);

    #[wasm_bindgen(js_name = readStored)]
    pub fn read_stored(name: &str) -> Option<String>;

    #[wasm_bindgen(js_name = storedNames)]
    pub fn stored_names() -> Vec<String>;

    /// No text removes the file. Returns the fault, if it is refused.
    pub fn store(name: &str, text: Option<&str>) -> Option<String>;

    /// Resolves to the fault, if none is stored.
    #[wasm_bindgen(js_name = storeTogether)]
    pub fn store_together(names: Vec<String>, texts: Vec<String>) -> js_sys::Promise;

    /// `writing` or a fault, while something that was accepted would be lost with the tab.
    #[wasm_bindgen(js_name = storageBacklog)]
    pub fn storage_backlog() -> Option<String>;

    #[wasm_bindgen(js_name = onStorageBacklog)]
    pub fn on_storage_backlog(changed: &JsValue);

    /// Top, right, bottom and left, in CSS pixels.
    #[wasm_bindgen(js_name = safeArea)]
    pub fn safe_area() -> Vec<f32>;

    /// How much larger than usual the player has asked text to be.
    #[wasm_bindgen(js_name = textScale)]
    pub fn text_scale() -> f32;

    /// Colours the browser's bars.
    pub fn tint(colour: &str);

    /// Resolves to true if the text was copied instead.
    #[wasm_bindgen(catch)]
    pub async fn share(text: &str) -> Result<JsValue, JsValue>;

    /// Resolves to the text, or to null if the player thought better of it.
    #[wasm_bindgen(catch)]
    pub async fn paste() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]);

    /// Resolves to the first bytes of the file, or to null if the player chose none.
    #[wasm_bindgen(catch, js_name = openFile)]
    pub async fn open_file(most_bytes: u32) -> Result<JsValue, JsValue>;

    /// Resolves to true, once, if the browser will erase the storage all the same.
    #[wasm_bindgen(catch, js_name = keepStorage)]
    pub async fn keep_storage() -> Result<JsValue, JsValue>;

    /// How many screens the browser's Back has to close before it leaves.
    #[wasm_bindgen(js_name = setDepth)]
    pub fn set_depth(screens: usize);

    #[wasm_bindgen(js_name = onBack)]
    pub fn on_back(close_screen: &JsValue);

    /// A trackpad's pinch. It gives the factor.
    #[wasm_bindgen(js_name = onPinch)]
    pub fn on_pinch(magnify: &JsValue);

    /// How many matches wait for the player, for the tab's title and the badge. A hidden tab gets
    /// no frames, so with a `list` to ask the page then counts them itself.
    #[wasm_bindgen(js_name = showWaiting)]
    pub fn show_waiting(count: usize, list: Option<String>, token: Option<&str>);

    #[wasm_bindgen(js_name = takesPush)]
    pub fn takes_push() -> bool;

    /// Resolves to the subscription's JSON. If the browser replaces that while the game is closed,
    /// the worker posts the new one to `address`, with `token`.
    #[wasm_bindgen(catch)]
    pub async fn subscribe(
        key: &str,
        address: &str,
        token: &str,
        may_ask: bool,
    ) -> Result<JsValue, JsValue>;

    pub fn unsubscribe();

    #[wasm_bindgen(js_name = releaseKeys)]
    pub fn release_keys();

    #[wasm_bindgen(js_name = clearNews)]
    pub fn clear_news(codes: Vec<String>);

    #[wasm_bindgen(js_name = stayAwake)]
    pub fn stay_awake(is_on: bool);

    /// Their tags, the favourite first.
    #[wasm_bindgen(js_name = browserLanguages)]
    pub fn browser_languages() -> Vec<String>;

    /// The tag of the language that the game was last shown in.
    #[wasm_bindgen(js_name = lastLanguage)]
    pub fn last_language() -> Option<String>;

    /// Resolves to the bytes of its messages, and then of each of its fonts.
    #[wasm_bindgen(catch, js_name = fetchLanguage)]
    pub async fn fetch_language(tag: &str) -> Result<JsValue, JsValue>;

    /// The page follows it, keeps it for offline play, and loads in `setting` the next time. The
    /// address keeps its `language` only while that `is_asked_for`.
    #[wasm_bindgen(js_name = useLanguage)]
    pub fn use_language(tag: &str, setting: Option<&str>, is_asked_for: bool);

    /// `ask` gets `start`, `press`, `press-other-way` or `go-to`, and an item's key.
    #[wasm_bindgen(js_name = onScreenReader)]
    pub fn on_screen_reader(ask: &JsValue);

    /// Takes the access tree as JSON.
    pub fn mirror(tree: &str);

    pub fn vibrate(pattern: &[u32]);
}
