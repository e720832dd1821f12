### Japanese. The English file has the comments.

header-replay = 振り返り
header-unranked = 対象外
header-daily = デイリー
header-solved = { design } · クリア
header-best = { design } · 自己ベスト
header-moves = 手数
header-par = 最短
header-time = タイム
header-best-score = 自己ベスト
header-moves-for-par = 手数（最短{ $par }）
header-draw = 引き分け
header-you-were = あなたは{ colour }
header-rank-value = { NUMBER($rank) }位
header-clues = 手がかり { $grade }
header-holding = { $holding } / { $all }
header-done = クリア
header-time-hinted = タイム（ヒントあり）
header-computer = CPU { $level }
phase-match = 1 · 辺合わせ
phase-align = 2 · 模様探し
phase-place = 3 · 配置
phase-arrange = 3 · 仕上げ
phase-over = 結果

button-undo = 戻す
button-learn = 遊び方
button-put-back = 石を戻す
button-redo = やり直す
button-hint = ヒント
button-new = 新規
button-design = デザイン
button-menu = メニュー
button-share = 共有
button-watch = 振り返り
button-again = もう一度
button-match = 対局
button-move = 移動
button-done = 完了
button-cancel = 取り消す
button-confirm = 確定
button-play = スタート
button-skip = スキップ
button-next = 次へ
button-map = マップ
button-full-board = 通常 { $size }
button-lock = ロック
button-mark = マーク
button-return = 復帰
button-keep = 採用
button-pause = 一時停止
button-resume = 再生
button-step-back = 前へ
button-step-forward = 次へ
button-close = 閉じる
button-key-move = 勝負所
button-retry = 再挑戦
button-arrange = おまかせ仕上げ
button-reset-view = 盤面全体を表示
handle = { $number }{ hint-line }目{ $state ->
        [pinned] 、ピンで固定中
        [locked] 、ロック中
        [lock] をロック
       *[turn] を回す
    }

tray-stone = 新しい{ colour }石
tray-trash = ごみ箱
tray-arranges = { colour }の仕上げ
score-initial = { $colour ->
        [black] 黒
       *[white] 白
    }
tray-target = 現在{ $now } / 最大{ $possible }
score-longest = 最長
score-longest-spoken = { colour }が作れる最長のチェーン：{ $length }
score-time-left = 残り{ $time }
score-prisoners = 取った石 { $count }
score-string = 長さ{ $length }のチェーン
score-best = { colour }の最善

status-align = ここからはラインごと回ります。ハンドルをタップして黄色を消しましょう。
status-solved = { $moves ->
        [0] 最短でクリア！
       *[other] 最短より{ moves }多くクリア。
    }最短・0秒なら10,000点です。盤面の長押しで次のデザインへ。
status-review = ステップ { NUMBER($step) } / { NUMBER($steps) }
hint-gesture = { $clockwise ->
        [yes] タップ
       *[no] ダブルタップ
    }
hint-line = { $row ->
        [yes] 行
       *[no] 列
    }
hint-match = 印のタイルを{ hint-gesture }して、同じ{ hint-line }のタイルと合わせましょう。
hint-align = 印のタイルを{ hint-gesture }しましょう。その{ hint-line }は隠れた模様と違います。

hint-searching = よい手を探しています…
hint-stone = { $kind ->
        [move] 白い枠の石を緑の枠へ動かしてみましょう。
        [trash] 緑の枠の石を捨ててみましょう。
       *[place] 緑の枠のタイルに置いてみましょう。
    }
hint-arrange = 印のラインを回しましょう。最善の仕上げでは逆向きです。
status-traced = { $length ->
        [0] { colour }には、つなげられる石がまだありません。
       *[other] ラインをうまく回せば、{ colour }はこの長さ{ $length }のチェーンを作れます。
    }
review-progress = ゲームを分析中：{ $percent }%
review-summary = グラフは形勢の移り変わりです。{ $count ->
        [0] 勝負を決めた一手はありませんでした。
       *[other] 金色の点が勝負所です。
    }
review-chance = { $number }手目の時点で、{ $percent ->
        [50] 形勢は互角
       *[other] { colour }の勝率は{ $percent }%
    }でした。
review-key-move = { $number }手目（赤）は{ colour }の痛いミスでした。{ $kind ->
        [move] 白い枠の石を緑の枠へ動かす
        [trash] 緑の枠の石を捨てる
       *[place] 緑の枠のタイルに置く
    }ほうがよい手でした。
status-first-stone = どちらかの石をタップかドラッグして始めましょう。
status-turn = { colour }の番です。
status-your-turn = あなた（{ colour }）の番です。
status-thinking = CPUが考えています…
status-arrange = { colour }：ラインを回してチェーンを伸ばし、「完了」を押しましょう。
status-confirm = この手で確定するか、別のタイルを選んでください。
status-pick = 動かす石、または捨てる石をタップしてください。
status-drop = 空いているタイルに置いてください。
status-place = 空いているタイルをタップしてください。
status-place-or-trash = 空いているタイルか、ごみ箱をタップしてください。

match-other-server = この対局のサーバーに接続できません。
match-connecting = 接続中…
match-reconnecting = 接続がありません。再接続しています…
match-move-waits = 接続がありません。あなたの手は送信待ちです。
match-resignation-waits = 接続がありません。投了は送信待ちです。
match-another-waits = 接続がありません。対局での手が送信待ちです。
match-also-waits = { $advice }送信待ちの対局があります。
match-inviting = 相手を待っています。コードは{ $code }です。
match-may-claim = { $name }さんは不在です。「対局」から勝ちを申請できます。
match-arranging = { $name }さんはまだ仕上げ中です。
match-their-turn = { $name }さんの番です。
match-they-resigned = { $name }さんが投了しました。あなたの勝ちです。
match-you-resigned = 投了しました。
match-you-claimed = { $name }さんは戻りませんでした。あなたの勝ちです。
match-they-claimed = 不在の間に、{ $name }さんが勝ちを申請しました。
match-out-of-time = { $won ->
        [yes] { $name }さんの時間切れで、あなたの勝ちです。
       *[no] 時間切れで負けました。
    }
match-rating-change = { $result }レートは{ $before }から{ $after }になりました。
match-hours-left = { $days ->
        [0] { $hours }時間
       *[other] { $days }日{ $hours }時間
    }
match-whose-clock = { $own ->
        [yes] あなた
       *[no] 相手
    }
match-cancelled = 対局は中止されました。
match-expired = 対局は期限切れになりました。
match-move-limit = 手数の上限に達したため、引き分けです。
match-rematch-offered = { $result }再戦を申し込みました。
match-rematch-wanted = { $result }相手が再戦を希望しています。

lesson-tap = 印のタイルをタップして回しましょう。
lesson-double-tap = ダブルタップすると、逆向きに回ります。
lesson-red = 赤は辺が合っていないタイルです。黒は黒と、白は白と合わせます。
lesson-wrap = 盤面の右端は、左端とつながっています。タップしましょう。
lesson-line = 辺がすべて合いました！ここからは、レールの間のラインごと回ります。タップしましょう。
lesson-yellow = 黄色は隠れた模様と違うタイルです。光るハンドルをタップして、ラインを回しましょう。
lesson-puzzle-end = パズルはこれだけです。辺をすべて合わせて、黄色を消しましょう。
lesson-place = 黒石を印のタイルへドラッグするか、石、タイルの順にタップしましょう。
lesson-mask = 新しい石の周りは2ターン封鎖されます。次は白を置きましょう。
lesson-link = 石は自分と同じ色の辺でつながります。タップして黒をつなげましょう。
lesson-stones-end = 2個で100点、3個で1,000点です。盤面を埋めたら、回して高得点を目指しましょう。

### Japanese. The English file has the comments.

status-pick-to-move = 動かす石をタップしてください。
status-pick-to-trash = 捨てる石をタップしてください。
status-trash = ごみ箱をタップすると、この石を捨てます。
status-drop-in-trash = ごみ箱に入れてください。
score-hidden = 両者が終わるまで非表示
refused-too-large-for-stones = 石ならべの盤面は、縦横とも12までです。

hint-stays = { $count ->
        [0] 光っている
       *[other] { $given }は正しいので、光っている
    }{ hint-clue }から{ $lines }が決まります。{ $one ->
        [yes] 今の
       *[no] どれも今の
    }向きが正解です。
hint-also-stay = { $said }{ $lines }はそのまま。
hint-rest-stay = { $said }ほかの番号付きはそのまま。
