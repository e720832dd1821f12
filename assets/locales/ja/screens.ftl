### Japanese. The English file has the comments.

shade-dark = { $design ->
        [wavy] ピンク
       *[basic] 黒
    }
shade-light = { $design ->
        [wavy] 青
       *[basic] 白
    }
line-row = { $number }行目
line-column = { $number }列目
journey-title = 旅
journey-progress = { $solved } / { $levels }
calendar-title = カレンダー
calendar-month = { $year }年{ $month }月
calendar-weekday = { $day ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[other] 日
    }
calendar-previous = 前の月
calendar-later = 次の月
calendar-puzzle = { $what }{ $state ->
        [solved] { " " }· クリア
        [begun] { " " }· 挑戦中
       *[new] { "" }
    }
back = 戻る
open-link = コピーしたリンクを開く
columns = 列
rows = 行
menu-games-detail = { NUMBER($games) }件進行中
menu-journey-done = 全問クリア
menu-about = 情報とプライバシー
menu-back = 続ける
games-title = マイゲーム
games-not-begun = 未着手
games-aligning = 模様探し中、{ moves }
games-finished = 終了
games-unsent = 送信待ち
games-more = { $name }のその他の操作
games-delete = 削除
games-undelete = 削除を取り消す
puzzle-size = サイズ
puzzle-restart = 最初から
puzzle-deal = 開始
designs-title = デザイン
designs-help = { design }の説明
designs-next = 次のデザイン
designs-previous = 前のデザイン
designs-match = 合う例
designs-mismatch = 合わない例
designs-gradient-rule = タイルを時計回りにたどり、各辺の始まりの色をその辺の色とします。{ fade-dark }で始まる辺は{ fade-dark }で始まる辺と、{ fade-light }は{ fade-light }と合わせます。
designs-gradient-trap = つながって見えますが、接する辺は上が{ fade-light }、下が{ fade-dark }で始まっています。
strings-close = 閉じる
leaderboards-title = ランキング
leaderboard = ランキング
leaderboard-device = この端末
leaderboard-server = みんな
leaderboard-period = 期間
leaderboard-all-time = 全期間
leaderboard-week = 今週
leaderboard-daily = 今日
leaderboard-waiting = 送信待ちのスコアが{ NUMBER($count) }件あります。
leaderboard-private = あなたのスコアは投稿されていません。「設定」の「スコアを投稿」で変更できます。
leaderboard-sign-in = スコアを見るには、{ $name }にサインインしてください。
leaderboard-own-screen = { $name }のスコアは専用の画面に表示されます。
leaderboard-empty = スコアはまだありません。このデザインで、{ $size }の新しい問題をヒントなしで解きましょう。
leaderboard-percentile = あなたは上位{ $percent }%です
leaderboard-your-place = あなたの順位
leaderboard-best = トップ
leaderboard-fetching = スコアを取得中…
statistics-solved = クリア数
statistics-streak = 連続記録
statistics-longest = 最長記録
learn-title = 遊び方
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
learn-clue-keys-do = 次の手がかり、連動、仮定か復帰、採用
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
about-licences = ライセンス
about-licences-text = このゲームは、MITまたはApache 2.0ライセンスのオープンソースです。Bevyで作られ、書体にはSIL Open Font LicenseのManropeとNoto Sansを使っています。すべての構成要素のライセンスは、付属のNOTICES.txtにあります。
online-you-are = あなたの名前：{ $name }
transfer-care = { $minutes }分間、1回だけ使えます。入力すれば誰でもあなたとして遊べるので、他人には教えないでください。
keypad-transfer-title = プレイヤーのコード
ask-post = スコアを投稿しますか？
ask-post-why = ランキング対象のゲームがサーバーに送られ、ベストスコアが架空の名前で公開されます。「設定」で変更できます。
ask-post-no = 投稿しない
ask-post-yes = 投稿する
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
ask-hint = ヒントを見ますか？
ask-hint-no = 見ない
ask-hint-why = ヒントを使うと、このゲームはランキングと自己ベストの対象外になります。
ask-hint-yes = ヒントを見る
puzzle-open-detail = だれかから届いたもの
puzzle-ranked-size = ランキング対象は{ $size }です。ほかのサイズでは自己ベストが残ります。
puzzle-restart-detail = 同じパズルをもう一度（ランキング対象外）
puzzle-share-detail = このパズルをリンクで送ります
puzzle-title = パズル
statistics-bests = 自己ベスト
statistics-empty = パズルを解くと、デザインとサイズごとのベストスコアとタイムがここに表示されます。
statistics-tally = { $size } · { NUMBER($solved) }回クリア
statistics-unranked = ランキング対象外
clues-grade = 難易度
clues-grade-detail = { $grade ->
        [easy] どのラインも、手がかり1つと、わかっているラインから決まります。
        [medium] 仮定して矛盾を見つける場面が、1、2回あります。
       *[hard] 仮定が3回以上必要で、長いものも含まれます。
    }
clues-restart-detail = 同じパズルをもう一度。タイムは記録されません
clues-share-detail = このパズルをリンクで送ります
clues-title = 手がかり
statistics-average = 最近の平均
statistics-best = ベスト
statistics-chart = 最近のタイム（古い順）
statistics-no-clues = 手がかりパズルをヒントなしで解くと、難易度とサイズごとのタイムがここに表示されます。
statistics-no-stones = 石ならべを最後まで遊ぶと、相手ごとの勝敗がここに表示されます。
statistics-record = { NUMBER($wins) }勝 · { NUMBER($losses) }敗 · { NUMBER($draws) }引き分け
statistics-sides = 黒{ NUMBER($black) }勝 · 白{ NUMBER($white) }勝 · { NUMBER($draws) }引き分け
