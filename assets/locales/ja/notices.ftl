### Japanese. The English file has the comments.

refused-not-your-turn = あなたの番ではありません。
refused-out-of-turn = 今は{ colour }の番です。
refused-too-long = 1ゲームは{ $moves }手までです。
refused-pinned = そのラインはピンで固定されています。すでに正しい向きです。
refused-locked = そのラインはロック中です。ハンドルの長押しで解除できます。
refused-full = 盤面に空きがありません。
refused-occupied = そのタイルにはもう石があります。
refused-blocked = そのタイルは使用不可です。
refused-masked = そのタイルは新しい石の隣なので、このターンは封鎖されています。
refused-no-stone = そのタイルには石がありません。
refused-not-own = その石はあなたの石ではありません。
refused-no-moving = このゲームでは石を動かせません。
refused-no-trash = このゲームでは石を捨てられません。
refused-still-placing = 先に盤面を埋めてください。
refused-over = ゲームは終了しています。
refused-undo = 戻せる手がありません。
refused-redo = やり直せる手がありません。
refused-position = その手や局面はプレイできません（{ $cause }）。
refused-rules = ルールの{ $line }行目に誤りがあります。{ $advice }
refused-rule-file = バックアップでも、ルールファイル（{ $kilobytes } kBまでのテキスト）でもありません。
rule-advice = { $field ->
        [version] 新しいバージョン用のルールかもしれません。
        [name] 名前は短い1行にして、二重引用符で囲みます。
        [size] 石ならべの盤面は、縦横とも4から12の偶数です。例：size: (8, 10)
        [mask_turns] 封鎖のターン数は、0から144の整数です。
        [mask_shape] 封鎖の形は、EightかFourです。
        [free_at] 封鎖をなくす残り枚数は、0から255の整数です。
        [move_stones] 動かせる石は、Any、Own、Neverのどれかです。
        [trash] 石を捨てられるかどうかは、trueかfalseです。
        [trash_takes_turn] 捨てると1ターン使うかどうかは、trueかfalseです。
        [scoring] 得点方式は、Stonesか、倍率が2以上のPowerです。例：Power(10)
        [blocked] 使用不可のタイルは、(1, 1)から数えた盤面内の位置で指定し、置けるタイルを残します。
        [capture] 石の取り方は、Never、Sandwich、Surroundのどれかです。
       *[captured] 取った石の扱いは、RemovedかFlippedです。
    }
rule-advice-unknown = 「{ $field }」というルールはありません。
rule-advice-repeated = ルール「{ $field }」が2回指定されています。
rule-advice-punctuation = カンマ、かっこ、引用符を確認してください。ルールは名前、コロン、値の順に書きます。例：size: (8, 10)
refused-no-rules = そのファイルにはルールがありません。ルールは名前、コロン、値の順に書きます。例：size: (8, 10)
refused-code = 開けません。リンクやコードが途中で切れているか、入力ミスか、新しいバージョン用です（{ $cause }）。
refused-no-link = コピーした内容に、このゲームのリンクやコードがありません。
refused-invitation = 招待が途中で切れているか、入力ミスがあります。コードは{ $digits }桁です。
refused-clue-link = 手がかりパズルのリンクが途中で切れているか、入力ミスがあります。
refused-level = レベル{ $level }はありません。旅はレベル{ $last }までです。
refused-link-parts = 内容の組み合わせが正しくありません。
refused-file = ファイルを読み込めませんでした（{ $cause }）。
share-copied = コピーしました。好きな場所に貼り付けてください。
share-failed = 共有画面を開けませんでした。
share-refused-by-browser = ブラウザが共有を許可しませんでした。
share-too-long = このゲームは手数が多すぎて、リンクに収まりません。
paste-failed = クリップボードを読み取れませんでした。
paste-refused-by-browser = ブラウザが貼り付けを許可しませんでした。
clipboard-failed = 今はクリップボードを使えません。
share-how-to-open = 開くには、このメッセージをコピーして、{ title }で「メニュー」「パズル」「コピーしたリンクを開く」の順に選んでください。
server-out-of-reach = サーバーに接続できないか、混み合っています。後でもう一度お試しください。
server-unknown-player = このプレイヤーはサーバーに登録されていません。
server-no-such-match = その対局は存在しないか、あなたは参加していません。
server-seat-taken = その対局はすでに2人そろっているか、終了しています。
server-too-many-matches = 進行中の対局が多すぎます。先に1つ終えてください。
server-deal-used = このパズルのスコアはすでに投稿しています。
server-refused = サーバーに受け付けられませんでした（{ $cause }）。
player-not-deleted = 何も削除されていません。{ $why }
player-leaving = プレイヤーの削除を、サーバーでまだ確認できていません。引き続き問い合わせます。
transfer-unknown = そのコードは入力ミスか、使用済みか、期限切れです。もう一方の端末で作り直してください。
player-not-stored = この端末にプレイヤーを保存できないため、対局に戻れなくなります。空き容量を増やすか、プライベートブラウズを終了して、もう一度お試しください。
player-deleted = プレイヤーとスコアをサーバーから削除しました。
score-refused = { $leaderboard }がスコアを受け付けませんでした：{ $why }
store-unavailable = ここでは{ $store }を利用できません。
store-signing-in = { $store }にサインイン中…
store-failed = { $store }を開けませんでした（{ $cause }）。
store-busy = 別の画面が開いています
store-signed-out = { $how }それまでスコアは保存されます。
game-center-sign-in = 設定アプリのGame Centerでサインインしてください。
play-games-sign-in = ランキングを見るには、Play ゲームにサインインしてください。
file = { $file ->
        [game] ゲーム1件
        [games] ゲーム一覧
        [older] ゲーム一覧
        [clock] ゲームの時計
        [days] デイリー問題
        [clue] 手がかりパズル
        [problem] デイリー詰め問題
        [results] 勝敗記録
        [matches] オンライン対局の一覧
        [journey] 旅
        [settings] 設定
        [consent] 設定
        [scores] スコア
        [outbox] 未送信スコア
        [statistics] 統計
        [setup] 石ならべの設定
        [presets] ルールのプリセット
        [players] オンラインプレイヤー
       *[other] { $file }
    }のファイル
file-newer = { file }は、新しいバージョンで作られたものです。{ $outcome }
file-too-large = { file }が{ $megabytes } MBを超えています。{ $outcome }
file-damaged = { file }が壊れています。{ $outcome }
file-unreadable = { file }を読み込めませんでした（{ $why }）。{ $outcome }
file-set-aside = { $name }という名前で残してあります。
file-left = ファイルはそのまま残すため、新しい内容は保存されません。
save-failed = ゲームを保存できません（{ $why }）。プレイは続けられます。
storage-other-copy = ゲームがもう1つ起動しています
storage-other-tab = 別のタブで開かれています
storage-off = このブラウザではページがデータを保存できません
storage-full = ブラウザの保存領域がいっぱいです
storage-refused = ブラウザに拒否されました
storage-may-be-erased = Safariでは、1週間開かないとゲームの記録が消えます。残すには、「設定」でバックアップを書き出し、ゲームをホーム画面に追加して、そこで読み込んでください。
cause-disk-full = 端末に空き容量がありません
cause-not-allowed = ゲームに権限がありません
cause-not-found = ファイルやフォルダが見つかりません
cause-folder = 指定先はフォルダです
language-not-fetched = その言語を取得できませんでした。接続できしだい取得します。
game-kept = 直前のゲームは保存されています。「戻す」で再開できます。
backup-written = バックアップを書き出しました。
backup-too-much = バックアップは{ NUMBER($games) }ゲーム、{ $megabytes } MBまでです。先にゲームをいくつか削除してください。
backup-failed = 端末のファイルを開けませんでした。
backup-drop-it = ファイル選択画面を開けませんでした。バックアップをこのウィンドウにドロップしてください。
backup-imported = { $games ->
        [0] バックアップを読み込みました。新しく増えたゲームはありません。
       *[other] バックアップを読み込み、ゲームが{ NUMBER($games) }件増えました。
    }
backup-not-imported = バックアップを保存できませんでした（{ $why }）。
backup-damaged = ファイルが壊れているか、このゲームのバックアップではありません。何も変更していません。
backup-newer = 新しいバージョンで作られたバックアップです。先にゲームを更新してください。何も変更していません。
backup-too-large = ファイルが大きすぎます。バックアップは{ NUMBER($games) }ゲーム、{ $megabytes } MBまでです。何も変更していません。
backup-further = バックアップを読み込みました。新しいゲームは{ NUMBER($added) }件、先に進んだゲームは{ NUMBER($further) }件です。
refused-encoding = このファイルはUTF-8で保存されていません。ルールファイルなら、UTF-8のテキストとして保存してください。
player-unknown = { $name } はサーバーに登録されていません。再び使えるときのため、この端末に残します。「オンライン」で新しく始めることもできます。
player-forgotten = そのプレイヤーはサーバーに登録されていないため、この端末からのみ削除しました。
