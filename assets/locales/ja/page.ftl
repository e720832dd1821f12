### Japanese. The English file has the comments.

page-description = Victor Engelのタイルゲーム。辺を合わせ、隠れた模様を見つけたら、その盤面で石ならべを楽しめます。
page-app-description = 辺を合わせ、隠れた模様を見つけたら、その盤面で石ならべを楽しめます。

page-your-move = ({ $count }) あなたの番 · Tile Rotation

page-push-your-move = あなたの番です
page-push-paired = 対局が始まりました
page-push-rematch = 再戦の申し込みがあります
page-push-ended = 対局が終わりました
page-push-low-time = 残り時間がわずかです
page-push-other = 対局のお知らせ

page-board = 盤面
page-loading = 読み込み中
page-use-screen-reader = スクリーンリーダーを使う

page-open-in-app = アプリで開く
page-play-in-browser = ここで遊ぶ

page-needs-javascript = このゲームにはJavaScriptが必要ですが、無効になっています。
page-needs-webgl = このゲームにはWebGL 2が必要ですが、このブラウザでは非対応か無効です。ハードウェアアクセラレーションを有効にするか、別のブラウザをお試しください。
page-load-failed = このブラウザではゲームを起動できませんでした。
page-no-connection = ゲームを読み込めませんでした。接続を確認してください。
page-server-status = ゲームを読み込めませんでした。サーバーの応答は{ $status }でした。
page-graphics-lost = ブラウザがゲームの描画を停止しました。
page-fault = ゲームでエラーが発生しました。
page-other-tab = ゲームは別のタブに移動しました。
page-bad-link = このリンクには問題があります。{ $reason }

page-try-again = もう一度試す
page-carry-on = 最後の手から続ける
page-play-in-this-tab = ここで遊ぶ
page-play-without-link = リンクなしで遊ぶ

page-copy-prompt = これをコピーしてください：
page-paste-prompt = コードかリンクを貼り付けてください：
