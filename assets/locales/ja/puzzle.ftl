### Japanese. The English file has the comments.

header-unranked = 対象外
header-daily = デイリー
header-moves = 手数
header-par = 最短
phase-match = 1 · 辺合わせ
phase-align = 2 · 模様探し
status-align = ここからはラインごと回ります。ハンドルをタップして黄色を消しましょう。
status-solved = { $moves ->
        [0] 最短でクリア！
       *[other] 最短より{ moves }多くクリア。
    }最短・0秒なら10,000点です。盤面の長押しで次のデザインへ。
hint-gesture = { $clockwise ->
        [yes] タップ
       *[no] ダブルタップ
    }
hint-match = 印のタイルを{ hint-gesture }して、同じ{ hint-line }のタイルと合わせましょう。
hint-align = 印のタイルを{ hint-gesture }しましょう。その{ hint-line }は隠れた模様と違います。
match-another-waits = 接続がありません。対局での手が送信待ちです。
share-deal = { title }：{ design }、{ $size }
share-daily = { title } { $date }：{ design }
share-score = { points }：{ moves }（最短{ $par }手）、タイム { $time }
share-hinted = { $result }、ヒントあり
share-unranked = { $result }、ランキング対象外
menu-resume-puzzle = パズルを再開
games-puzzle = パズル { $size }
games-daily = デイリー { $date }
games-matching = 辺合わせ中、{ moves }
designs-warning = 選ぶと新しい問題になります。「戻す」で元に戻せます。
rule-match = 1 · 辺をすべて合わせる
rule-match-text = タイルを回して、黒は黒と、白は白と合わせます。浮いている赤いタイルには、合っていない辺があります。盤面は上と下、左と右がつながっています。
rule-align = 2 · 隠れた模様を探す
rule-align-text = ここからはラインごと回ります。黄色は隠れた模様と違うタイルです。黄色がなくなるまでラインを回しましょう。「最短」は、2つの段階それぞれに必要な最少の手数の合計です。手数と時間が少ないほど高得点です。
