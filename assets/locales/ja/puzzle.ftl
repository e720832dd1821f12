### Japanese. The English file has the comments.

header-unranked = 対象外
header-today = 今日の問題
header-match = 辺を合わせる
header-align = 黄色を消す
header-moves = 手数
header-par = 最短
header-par-parts = { $first } + { $second }
status-align = ここからはラインごと回ります。黄色のハンドルをタップしましょう。
hint-gesture = { $clockwise ->
        [yes] タップ
       *[no] ダブルタップ
    }
hint-match = { $line }は{ $all }枚中{ $most }枚がそろっています。残りを合わせましょう。矢印のタイルを{ hint-gesture }。
hint-match-even = { $line }は半々なので、どちらに合わせても同じです。矢印のタイルを{ hint-gesture }。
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
rule-match = 辺をすべて合わせる
rule-match-text = タイルを回して、黒は黒と、白は白と合わせます。浮いている赤いタイルには、合っていない辺があります。盤面は上と下、左と右がつながっています。
rule-align = 隠れた模様を探す
rule-align-text = ここからはラインごと回ります。黄色は隠れた模様と違うタイルです。黄色がなくなるまでラインを回しましょう。「最短」は、2つの段階それぞれに必要な最少の手数の合計です。手数と時間が少ないほど高得点です。
