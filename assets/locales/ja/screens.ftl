### Japanese. The English file has the comments.

back = 戻る
open-link = コピーしたリンクを開く
columns = 列
rows = 行

menu-resume-puzzle = パズルを再開
menu-resume-clues = 手がかりを再開
menu-resume-stones = 石ならべを再開
menu-games-detail = { NUMBER($games) }件進行中
menu-daily = デイリー問題
menu-daily-solved = クリア
# U+2060 joins the letters of the second word, so that a narrow card breaks before it.
menu-daily-clues = デイリー手⁠が⁠か⁠り
menu-streak = { $days ->
        [0] 過去の問題
       *[other] { NUMBER($days) }日連続
    }
menu-journey-done = 全問クリア
menu-clues-detail = 3つの難易度
menu-puzzle-detail = サイズ自由
menu-stones-detail = 2人用
menu-online-detail = 2台で対局
menu-online-due = { $matches ->
        [1] あなたの番
       *[other] { $matches }局であなたの番
    }
menu-leaderboards = スコア
menu-statistics = 統計
menu-learn = 遊び方
menu-about = 情報とプライバシー
menu-back = 続ける

games-title = マイゲーム
games-puzzle = パズル { $size }
games-daily = デイリー { $date }
games-clues = 手がかり：{ $recipe }
games-daily-clues = 手がかり { $date }
games-solved-in = { $time }でクリア
games-friend = 2人で石ならべ
games-computer = 石ならべ { $level }
games-match = 対局 { $code }
games-not-begun = 未着手
games-matching = 辺合わせ中、{ moves }
games-aligning = 模様探し中、{ moves }
games-placing = 配置中、{ moves }
games-arranging = 仕上げ中
games-finished = 終了
games-unsent = 送信待ち
games-more = { $name }のその他の操作
games-delete = 削除
games-undelete = 削除を取り消す

puzzle-title = パズル
puzzle-size = サイズ
puzzle-ranked-size = ランキング対象は{ $size }です。ほかのサイズでは自己ベストが残ります。
puzzle-deals = 問題
puzzle-restart = 最初から
puzzle-restart-detail = 同じ問題をもう一度（ランキング対象外）
puzzle-share-detail = この問題をリンクで送ります
puzzle-open-detail = 問題、ゲーム、ルール
puzzle-deal = 新しい問題

designs-title = デザイン
designs-warning = 選ぶと新しい問題になります。「戻す」で元に戻せます。
designs-for-clues = 手がかりパズルは、辺の色がひと目でわかるデザインで遊びます。
designs-help = { design }の説明
designs-next = 次のデザイン
designs-previous = 前のデザイン
designs-match = 合う例
designs-mismatch = 合わない例
designs-gradient-rule = タイルを時計回りにたどり、各辺の始まりの色をその辺の色とします。{ fade-dark }で始まる辺は{ fade-dark }で始まる辺と、{ fade-light }は{ fade-light }と合わせます。
designs-gradient-trap = つながって見えますが、接する辺は上が{ fade-light }、下が{ fade-dark }で始まっています。

stones-title = 石ならべ
stones-opponents = 友だちやCPUと対戦
stones-against = 相手
stones-friend = 友だち
stones-computer-starts = CPUが先手
stones-computer-starts-detail = CPUが色を選んで先に打ちます
stones-rules = ルール
stones-purpose = { $preset ->
        [classic] 考案者のルール。石を置く、動かす、捨てる
        [match] 置いた石は動かせません
        [duel] 小さめの盤面で、封鎖は1ターン
        [quick] 初めての方に。5分で遊べます
       *[tournament] 使用不可のタイルで、まね打ちを防ぎます
    }
stones-fixed = { $size }、移動なし
stones-movable = { $size }、移動あり
stones-captures = { $size }、石取りあり
stones-blocked = { $size }、使用不可{ $blocked }枚
stones-change-rules = ルールを変更
stones-share = このゲームを共有
stones-start = 開始

rules-board = 盤面
rules-mask-section = 新しい石の周りの封鎖
rules-mask = 封鎖
rules-mask-eight = 周り8枚
rules-mask-four = 周り4枚
rules-mask-turns = 続くターン数
rules-free-at = 封鎖をなくす残り枚数
rules-move-section = 動かせる石
rules-move = 移動
rules-move-any = すべて
rules-move-own = 自分の石
rules-move-none = なし
rules-trash = 石を捨てる
rules-trash-takes-turn = 捨てると1ターン使う
rules-mask-turns-detail = タイルが封鎖される長さ
rules-free-at-detail = 空きがこの数以下なら封鎖しません
rules-trash-detail = どの石でも捨てられます
rules-trash-takes-turn-detail = オフなら、捨てた後も続けて打てます
rules-base-detail = 石が1個増えるごとに掛ける数
rules-scoring-section = チェーンの得点
rules-scoring = 得点方式
rules-scoring-power = 累乗
rules-scoring-stones = 石の数
rules-scoring-links = つなぎの数
rules-base = 倍率
rules-blocked = 使用不可のタイル
rules-tile = タイル { $square }、{ $blocked ->
        [yes] 使用不可
       *[no] 使用可
    }
rules-columns = { $first }列目から{ $last }列目
rules-capture = 石取り
rules-capture-none = なし
rules-capture-sandwich = はさむ
rules-capture-surround = 囲む
rules-capture-detail = 石を置くと、{ $sandwich ->
        [yes] その行や列ではさんだ相手の石の並び
       *[no] 隣に空きタイルがなくなった相手の石のまとまり
    }をすべて取ります。空きが残りわずかになると取れません。
rules-captured = 取った石
rules-captured-removed = 取り除く
rules-captured-flipped = 裏返す
rules-save = 保存
rules-test = テスト

test-title = ルールのテスト
test-running = 中級のCPUどうしで{ $games }回対戦します。
test-no-game = このルールではゲームになりません。石をどこに置いても同じです。
test-fairness = { $fairness ->
        [fair] 公平です
        [first] 先手が有利で、公平ではありません
        [second] 後手が有利で、公平ではありません
       *[unknown] 決着が少なく、公平かどうか判断できません
    }：先手{ $first }勝、後手{ $second }勝でした。
test-decisive = { $decisive ->
        [yes] 決着がつきやすいルールです
       *[no] 決着がつきにくいルールです
    }：引き分けは{ $draws ->
        [0] ありませんでした
       *[other] { $draws }回でした
    }。
test-always-ends = 有限です：どのゲームも必ず終わります。
test-can-be-prolonged = 有限とは限りません：今回はすべて終わりましたが、石がタイルを離れられるため、終わらないこともあります。
test-did-not-end = 有限ではありません：{ $games }ゲームが終わりませんでした。

strings-title = チェーン
strings-alike = 長さ{ $length }の{ $closed ->
        [yes] ループ
       *[no] チェーン
    } { NUMBER($count) }本
strings-each = 各{ $score }点
strings-rest = ほかに短いチェーン{ NUMBER($count) }本
strings-none = チェーンはまだありません。石は自分と同じ色の辺でつながります。
strings-close = 閉じる

leaderboards-title = ランキング
leaderboard = ランキング
leaderboard-device = この端末
leaderboard-server = みんな
leaderboard-period = 期間
leaderboard-all-time = 全期間
leaderboard-week = 今週
leaderboard-daily = デイリー問題
leaderboard-waiting = 送信待ちのスコアが{ NUMBER($count) }件あります。
leaderboard-private = あなたのスコアは投稿されていません。「設定」の「スコアを投稿」で変更できます。
leaderboard-sign-in = スコアを見るには、{ $name }にサインインしてください。
leaderboard-own-screen = { $name }のスコアは専用の画面に表示されます。
leaderboard-empty = スコアはまだありません。このデザインで、{ $size }の新しい問題をヒントなしで解きましょう。
leaderboard-percentile = あなたは上位{ $percent }%です
leaderboard-best = トップ
leaderboard-fetching = スコアを取得中…

statistics-title = 統計
statistics-solved = クリア数
statistics-streak = 連続記録
statistics-longest = 最長記録
statistics-bests = 自己ベスト
statistics-empty = パズルを解くと、デザインとサイズごとのベストスコアとタイムがここに表示されます。
statistics-tally = { $size } · { NUMBER($solved) }回クリア
statistics-best = ベスト
statistics-average = 最近の平均
statistics-chart = 最近のタイム（古い順）
statistics-no-clues = 手がかりパズルをヒントなしで解くと、難易度とサイズごとのタイムがここに表示されます。
statistics-record = { NUMBER($wins) }勝 · { NUMBER($losses) }敗 · { NUMBER($draws) }引き分け
statistics-sides = 黒{ NUMBER($black) }勝 · 白{ NUMBER($white) }勝 · { NUMBER($draws) }引き分け
statistics-no-stones = 石ならべを最後まで遊ぶと、相手ごとの勝敗がここに表示されます。
statistics-unranked = ランキング対象外

learn-title = 遊び方
learn-puzzle = パズルを覚える
learn-puzzle-detail = 6手で練習
learn-stones = 石ならべを覚える
learn-stones-detail = 3手で練習
learn-designs = 辺の合わせ方
learn-designs-detail = デザインごとに
learn-touch = タッチ操作
learn-tap = タップ
learn-tap-does = タイルを時計回りに回す
learn-double-tap = ダブルタップ
learn-double-tap-does = 反時計回りに回す
learn-handle = ハンドル
learn-handle-does = 行や列を回す。手がかりでは長押しでロック
learn-line-keys-do = カーソルの行や列を回す。Shiftと同時でロック
learn-clue-keys-do = 次の手がかり、マークか復帰、採用
learn-hold = 長押し
learn-hold-does = 次のデザイン。辺がすべて合った後は石ならべ
learn-drag = ドラッグ
learn-drag-does = 果てのない盤面をスクロール
learn-pinch = ピンチ
learn-pinch-does = 拡大・縮小
learn-keys = キー操作
learn-arrows = 矢印キー
learn-arrows-does = カーソルを動かす
learn-space = スペース
learn-space-does = 回す。Shiftと同時で反時計回り
learn-undo-keys-do = 戻す、やり直す、ヒント
learn-new-keys-do = 新しい問題、次のデザイン、石ならべ
learn-stone-keys-do = 黒石か白石を持つ
learn-longest-key-does = 黒の最長チェーンを表示。Shiftと同時で白
learn-move-keys-do = 石を動かす、捨てる
learn-tab = Tab、Esc
learn-tab-does = ボタン、メニュー

rule-match = 1 · 辺をすべて合わせる
rule-match-text = タイルを回して、黒は黒と、白は白と合わせます。浮いている赤いタイルには、合っていない辺があります。盤面は上と下、左と右がつながっています。
rule-align = 2 · 隠れた模様を探す
rule-align-text = ここからはラインごと回ります。黄色は隠れた模様と違うタイルです。黄色がなくなるまでラインを回しましょう。「最短」は、2つの段階それぞれに必要な最少の手数の合計です。手数と時間が少ないほど高得点です。
rule-place = 交互に石を置く
rule-place-text = 空いているタイルに石を置きます。その周りは2ターン封鎖され、どちらも置けません。ラインはいつでも回せて、ターンには数えません。
rule-link = つなげてチェーンにする
rule-link-text = 同じ色の石2個は、その色の辺をはさむとつながります。2個のチェーンは100点で、1個増えるごとに10倍になります。そのため、勝負はほぼ最長のチェーンで決まります。
rule-arrange = それぞれが仕上げる
rule-arrange-text = 盤面が埋まったら、それぞれが自分の石に合わせてラインを回し、その盤面で得点を数えます。この例では、黒は長さ5が1本、白は長さ3が2本で、黒の勝ちです。

settings-title = 設定
settings-language = 言語
settings-language-system = 端末に合わせる
settings-language-note = 翻訳は言語モデルによるもので、人による確認は行われていません。
settings-theme = テーマ
settings-theme-system = システム
settings-theme-light = ライト
settings-theme-dark = ダーク
settings-seeing = 表示
settings-alternative-colours = 青とオレンジ
settings-alternative-colours-detail = 緑と赤の代わりに使います
settings-mark-edges = 合わない辺に印
settings-large-text = 文字を大きく
settings-less-motion = 動きを減らす
settings-show-clock = 時計を表示
settings-playing = プレイ
settings-post-scores = スコアを投稿
settings-post-scores-detail = みんなのランキングに載せます
settings-sound = サウンド
settings-vibration = 振動
settings-left-handed = 左利き用
settings-confirm-stones = 石を置く前に確認
settings-start-in-stones = 石ならべで起動
settings-theme-detail = 「システム」は、昼も夜も端末の設定に合わせます。
settings-mark-edges-detail = 合っていない辺に切り込みを表示します
settings-large-text-detail = 端末の文字が小さい設定でも
settings-less-motion-detail = タイルが瞬時に回り、演出を省きます
settings-show-clock-detail = 非表示でも計測は続きます
settings-sound-detail = 1手ごとに小さな音を鳴らします
settings-vibration-detail = 1手ごとに軽く振動します
settings-left-handed-detail = ボタンの左右を入れ替えます
settings-confirm-stones-detail = 確定するまで石を置きません
settings-start-in-stones-detail = 起動時に石ならべを開きます
settings-double-tap-detail = 2回目のタップを待つ時間
settings-long-press-detail = 長押しになるまでの時間
settings-double-tap = ダブルタップ
settings-long-press = 長押し
settings-aids = 石ならべの形勢表示
settings-aids-never = 非表示
settings-aids-unrated = レート戦以外
settings-aids-always = 常に表示
settings-aids-detail = 双方が作れる最長のチェーンと、「おまかせ仕上げ」を表示します。
settings-backup = バックアップと引き継ぎ
settings-export = バックアップを書き出す
settings-export-detail = 全データを1つのファイルに。他人には渡さないでください
settings-import = バックアップを読み込む
settings-import-detail = 今のデータに追加します
settings-milliseconds = { $milliseconds } ms

about-title = このゲームについて
about-inventor = 考案：Victor Engel
about-version = バージョン { $version }
about-privacy-detail = 保存される情報とその場所
about-screen-reader = スクリーンリーダー
about-screen-reader-text = このアプリはスクリーンリーダーで読み上げられませんが、ウェブ版は読み上げられます。ゲームはバックアップで引き継げます。
about-screen-reader-link = ウェブ版のリンクを送る
about-licences = ライセンス
about-licences-text = このゲームは、MITまたはApache 2.0ライセンスのオープンソースです。Bevyで作られ、書体にはSIL Open Font LicenseのManropeとNoto Sansを使っています。すべての構成要素のライセンスは、付属のNOTICES.txtにあります。

online-title = オンライン
online-new = 新しい対局
online-new-detail = ルール：{ $rules }（「石ならべ」で設定）
online-join = コードで参加
online-matches = あなたの対局
online-none = まだありません。
online-fetching = 対局を取得中…
online-you-are = あなたの名前：{ $name }
online-delete = プレイヤーを削除
online-friend = 友だちと対局
online-clock = 新しい対局の持ち時間
online-pace = { $pace ->
        [live] ライブ
        [slow] じっくり
       *[none] 無制限
    }
online-timed = { $pace }{ $rated ->
        [yes] 、レート戦
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-detail = { $code } · { $kind }
online-invitation = あなたの招待
online-rematch = 再戦の申し込みあり
online-stale = { $why }{ $any ->
        [yes] 前回取得した一覧を表示しています。
       *[no] { "" }
    }
online-invitation-kept = 招待{ $code }はサーバーへの接続待ちです。
online-no-player = あなた
online-notify = 自分の番を通知
online-notify-detail = このブラウザの通知でお知らせします
online-transfer-how = 別の端末やブラウザでも同じプレイヤーで遊ぶには、ここでコードを表示し、そちらで入力します。
online-transfer = コードを表示
online-take-over = コードを入力
transfer-how = もう一方の端末で、「メニュー」「オンライン」「コードを入力」の順に選びます。
transfer-care = { $minutes }分間、1回だけ使えます。入力すれば誰でもあなたとして遊べるので、他人には教えないでください。
seek-title = 相手を探す（レート戦）
seek-name = { $live ->
        [yes] ライブ
       *[no] じっくり
    }
seek-detail = { $live ->
        [yes] 持ち時間5分
       *[no] 1手3日
    }
seek-waiting = 探しています…
seek-cancel = タップで中止
seek-unreachable = 接続なし
seek-meanwhile = 待つ間にCPUと対戦
rating = { $value }{ $provisional ->
        [yes] ?
       *[no] { "" }
    }
ladder-title = レート順位
ladder-own = あなたのレート
ladder-near-you = あなたの順位
ladder-empty = レート順位にはまだ誰もいません。
ladder-games-needed = 「?」は暫定レートの印です。あと{ $games }局でレート順位に載ります。
ladder-about = 「相手を探す」での対局はレート戦です。全員1500から始まります。
online-inviting = 参加待ち
online-your-turn = あなたの番
online-their-turn = 相手の番
online-won = 勝ち
online-lost = 負け
online-drawn = 引き分け
online-abandoned = 不成立

keypad-title = 対局コード
keypad-transfer-title = プレイヤーのコード
keypad-take-over = このプレイヤーで遊ぶ
keypad-erase = 消す
keypad-join = 参加
keypad-joining = 参加中…

invite-title = 相手を招待
invite-how = 友だちに、このコードの入力、画像の読み取り、リンクのどれかで参加してもらいます。
invite-cancel = 対局を中止
invite-send = リンクを送る

match-title = 対局
match-about = { $present ->
        [yes] 在席中
       *[no] 不在
    } · あなたは{ colour } · 対局 { $code }
match-may-leave = 途中で離れても戻れます。相手が長く不在のときは、勝ちを申請できます。
match-ratings = レート戦：あなた{ $own }、相手{ $opponent }
match-clock-terms = { $live ->
        [yes] 持ち時間は5分で、1手ごとに5秒増えます。仕上げは5分です。
       *[no] 持ち時間は1手につき3日、仕上げも3日です。
    }不在の間も時計は進み、時間切れは負けになります。
match-resign = 投了
match-claim = 勝ちを申請

ask-hint = ヒントを見ますか？
ask-hint-why = ヒントを使うと、このゲームはランキングと自己ベストの対象外になります。
ask-hint-no = 見ない
ask-hint-yes = ヒントを見る

ask-post = スコアを投稿しますか？
ask-post-why = ランキング対象のゲームがサーバーに送られ、ベストスコアが架空の名前で公開されます。「設定」で変更できます。
ask-post-no = 投稿しない
ask-post-yes = 投稿する

ask-done = 仕上げを終えますか？
ask-done-why = この後は変更できません。
ask-done-hand-over = 仕上げた盤面は隠され、変更できなくなります。続けて白に交代してください。
ask-done-no = まだ
ask-done-yes = 終える

ask-resign = この対局を終了しますか？
ask-resign-why = 相手の勝ちになります。
ask-resign-unjoined = コードは使えなくなります。
ask-resign-no = 続ける
ask-resign-yes = 終了する

ask-delete = プレイヤーを削除しますか？
ask-delete-why = 名前とスコアがサーバーから消え、進行中の対局は投了になります。投稿を許可するまで、スコアは投稿されません。
ask-delete-no = 残す
ask-delete-yes = 削除

ask-take-over = プレイヤーを切り替えますか？
ask-take-over-why = この端末にはすでにプレイヤーがいます。そのスコアと対局はサーバーに残り、「オンライン」で元に戻せます。
ask-take-over-yes = 切り替える
ask-oldest = 古いゲームを削除しますか？
ask-oldest-why = 途中のゲームが{ $limit }件を超えています。最も長く遊んでいない{ $oldest }件を削除できます。
ask-oldest-no = すべて残す

ask-settings = どちらの設定を使いますか？
ask-settings-why = バックアップの設定が、この端末と異なります。
ask-player = どちらのプレイヤーを使いますか？
ask-player-why = バックアップのオンラインプレイヤーが、この端末と異なります。選ばなかったほうのスコアと対局はサーバーに残り、「オンライン」で元に戻せます。
ask-backup-own = この端末
ask-backup-theirs = バックアップ
