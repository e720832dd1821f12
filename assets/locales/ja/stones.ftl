### Japanese. The English file has the comments.

header-draw = 引き分け
button-put-back = 石を戻す
button-again = もう一度
button-match = 対局
button-move = 移動
button-done = 完了
button-cancel = 取り消す
button-confirm = 確定
button-key-move = 勝負所
button-retry = 再挑戦
button-arrange = おまかせ仕上げ
tray-stone = 新しい{ colour }石
tray-trash = ごみ箱
tray-arranges = { colour }の仕上げ
score-initial = { $colour ->
        [black] 黒
       *[white] 白
    }
tray-target = 現在{ $now } / 最大{ $possible }
score-longest-spoken = { colour }が作れる最長のチェーン：{ $length }
score-time-left = 残り{ $time }
score-prisoners = 取った石 { $count }
score-string = { $length ->
        [0] チェーンなし
       *[other] チェーン { $length }
    }
score-possible = 最長{ $length }が可能
score-for-now = 現在
score-best = { colour }の最善
hint-searching = よい手を探しています…
hint-stone = { $kind ->
        [move] 白い枠の石を緑の枠へ動かしてみましょう。
        [trash] 枠の石を捨ててみましょう。
       *[place] 枠のタイルがおすすめです。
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
board-slid = { $short ->
        [yes] 盤面を移動
       *[no] チェーンが見えるよう盤面を移動
    }
review-graph = 形勢
review-better = { $kind ->
        [move] 白い枠の石を緑の枠へ動かすべきでした。
        [trash] 枠の石を捨てるべきでした。
       *[place] 枠のタイルに置くべきでした。
    }
review-key-move = { $number }手目（×印）で{ colour }の勝率は約{ $percent }%に下がりました。
status-first-stone = どちらかの石をタップかドラッグして始めましょう。
status-turn = { colour }の番です。
status-your-turn = あなた（{ colour }）の番です。
status-thinking = { $name }が考えています…
status-arrange = { colour }：ラインを回してチェーンを伸ばし、「完了」を押しましょう。
status-confirm = この手で確定するか、別のタイルを選んでください。
status-pick = 動かす石、または捨てる石をタップしてください。
status-drop = 空いているタイルに置いてください。
status-place = 空いているタイルをタップしてください。
status-place-or-trash = 空いているタイルか、ごみ箱をタップしてください。
match-also-waits = { $advice }送信待ちの対局があります。
status-pick-to-move = 動かす石をタップしてください。
status-pick-to-trash = 捨てる石をタップしてください。
status-trash = ごみ箱をタップすると、この石を捨てます。
status-drop-in-trash = ごみ箱に入れてください。
score-hidden = 両者が終わるまで非表示
presets-full = プリセットは{ $presets }個までです。先に1つ削除してください。
share-stones = { title }の石ならべ
share-rules = { title }のルール：{ $name }
rules-kept = ルールを「{ $name }」として保存しました。
menu-resume-stones = 石ならべを再開
games-friend = 2人で石ならべ
games-computer = 石ならべ { $name }
games-match = 対局 { $code }
games-placing = 配置中、{ moves }
games-arranging = 仕上げ中
stones-title = 石ならべ
stones-computer-starts = CPUが先手
stones-computer-starts-detail = CPUが色を選んで先に打ちます
stones-rules = ルール
stones-purpose = { $preset ->
        [quick] { $size }、5分ほど
        [classic] 石を動かしたり捨てたりできる
       *[tournament] { $size }、オンラインと同じ
    }
stones-change-rules = ルールを選ぶ、変える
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
test-running = CPUどうしで{ $games }回対戦します。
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
rule-place = 交互に石を置く
rule-place-text = 空いているタイルに石を置きます。{ $closing }ラインはいつでも回せて、ターンには数えません。
rule-link = つなげてチェーンにする
rule-link-text = 同じ色の石2個は、その色の辺をはさむとつながります。2個のチェーンは100点で、1個増えるごとに10倍になります。そのため、勝負はほぼ最長のチェーンで決まります。
rule-arrange = それぞれが仕上げる
rule-arrange-text = 盤面が埋まったら、それぞれが自分の石に合わせてラインを回し、その盤面で得点を数えます。この例では、黒は長さ5が1本、白は長さ3が2本で、黒の勝ちです。
online-title = オンライン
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

## The way in

stones-computer = CPUと対戦
stones-person = 人と対戦
stones-person-detail = { $online ->
        [yes] となりの人とも、遠くの人とも
       *[no] この端末で、となりの人と
    }
stones-here = この端末で
stones-other-rules = ほかのルール
rules-title = { $preset ->
        [classic] 考案者のルール
        [match] オープン盤
        [duel] 正方形の盤
        [quick] 短い対局
       *[tournament] 本格対局
    }

## The eight opponents

opponent-name = { $number ->
        [1] ヒヨコ
        [2] ウサギ
        [3] カエル
        [4] ネコ
        [5] クマ
        [6] キツネ
        [7] トラ
       *[8] フクロウ
    }
opponent-character = { $number ->
        [1] 覚えたばかりで、まっすぐ並べるのが好き。
        [2] チェーン作りは上手。でも相手をほとんど見ない。
        [3] じゃまをすることを覚えた。
        [4] 少し先を読む。
        [5] じっくり考え、ミスが少ない。
        [6] ずっと先を読む。
        [7] ミスをほとんど見逃さない。
       *[8] いちばん強く、終盤はとくに正確。
    }
opponent-place = { $name } · 8人中{ $number }人目
opponent-spoken = { $opponent }{ $beaten ->
        [yes] 、勝利済み
       *[no] { "" }
    }
opponent-wins = { $name }の勝ち
opponent-next = 次の相手は{ $name }です。

## Why a move is good

why-joins = 2本のチェーンがつながり、長さ{ $length }になります。
why-cuts = { colour }の2本がここでつながって長さ{ $length }になるのを防ぎます。
why-shortens = { $length ->
        [0] { colour }のチェーンがなくなります。
       *[other] { colour }の最長チェーンが{ $length }に縮みます。
    }
why-lengthens = 長さ{ $length }のチェーンが作れるようになります。
why-blocks = { colour }が長さ{ $length }のチェーンを作れる場所を取ります。
why-two-ways = 長さ{ $length }以上につなぐ道が2つ（輪の場所）残ります。
why-closes = { colour }が長さ{ $length }を作れる、輪のタイルを封鎖します。
why-links = 長さ{ $length }のチェーンの一部にできます。
why-denies = { colour }が長さ{ $length }のチェーンに使える場所を取ります。
why-scores = 最高得点が{ $points }増えます。
why-unknown = CPUの読みで選ばれた手です。
review-misarranged = 仕上げで決まりました。こう回せば{ colour }{ $wins ->
        [yes] の勝ち
       *[no] は引き分け
    }でした。

## A game against the computer, and the tips of a first one

two-sentences = { $first }{ $second }
status-begin = タイルをタップして石を置きます。いちばん長いチェーンを作れば勝ちです。
status-take-stone = あなたの番です。盤面の上の石、次にタイルをタップします。
status-yours = あなたの番です。
tip-staircase = チェーンは石ごとに曲がります。直線ではなく階段の形に。
tip-closed = 数字のあるタイルは、そのターン数だけ封鎖されます。
tip-gaps = 自分の石のななめに置くと、つなぎ方が2通り残ります。
tip-later = となりの石がまだつながらなくても、タイルは最後に回せます。
tip-trace = 自分の得点をタップすると、作れる最長のチェーンが見えます。
tip-wrap = チェーンは盤面の端から出て、反対側へ続きます。

## Arranging

header-arranging = 石をつなぐ
status-arrange-gold = 盤面が埋まりました。金色の点をすべてタップすると、ラインが回って石がつながります。
handle-gold = 金色
status-arrange-lit = 光っている石は1本のチェーンにできます。盤面のわきの点でラインを回します。
status-arrange-rest = 最長のチェーンができました。同じ長さなら、ほかのチェーンで決まります。
status-arranged = これが最高得点です。「完了」を押しましょう。
ask-done-short = まだ長さ{ $possible }のチェーンを作れます。

## The game on the board, and how it ended

button-more = その他
button-start-over = 最初から
closing = 新しい石は{ $eight ->
        [yes] 周りの8枚
       *[no] 上下左右の4枚
    }を{ $turns }ターン封鎖します。
closing-ends = 空きが{ $tiles }枚以下になると封鎖はなくなります。
closing-none = タイルは封鎖されません。
tile-closed-for = 開くまで{ $turns }ターン
games-won = 勝ち
games-lost = 負け
games-won-by = { colour }の勝ち
