### Japanese. The English file has the comments.

header-clues = 手がかり { $grade }
header-holding = { $holding } / { $all }
button-lock = ロック
button-mark = マーク
button-return = 復帰
button-keep = 採用
hint-stays = { $count ->
        [0] 光っている
       *[other] { $given }は正しいので、光っている
    }{ hint-clue }から{ $lines }が決まります。{ $one ->
        [yes] 今の
       *[no] どれも今の
    }向きが正解です。
hint-also-stay = { $said }{ $lines }はそのまま。
hint-rest-stay = { $said }ほかの番号付きはそのまま。
clues-recipe = { $grade }、{ $size }
status-clues = 行と列を回して、すべての手がかりにチェックを付けましょう。手がかりをタップすると条件が見られます。
status-clues-solved = クリア！手がかりに合う模様はこれだけです。
status-level-solved = クリア！模様がマップに加わりました。
status-locking = ハンドルをタップすると、ラインをロック・解除できます。長押しでも同じです。
status-marked = 仮定を試しましょう。「復帰」でマークに戻り、「採用」でこのまま進みます。
clue-pin = ピン：このタイルは正しい向きなので、その行と列は回せません。
clue-twins = ふたご：この2枚は同じ向きにします。{ $holds ->
        [yes] 合っています。
       *[no] まだ違います。
    }
clue-corner = ここに集まる4辺のうち、{ $wanted }本を{ $shade }にします。{ $holds ->
        [yes] 合っています。
       *[no] 今は{ $now }本です。
    }
clue-loop = このタイルを通る{ $shade }のループを、{ $wanted }枚の長さにします。{ $holds ->
        [yes] 合っています。
       *[no] 今は{ $now }枚です。
    }
lines-numbered = 番号付きのライン
list-more = { $first }、{ $next }
list-last = { $first }と{ $last }
hint-clue = { $kind ->
        [corner] 角
        [loop] ループ
       *[twins] ふたご
    }
hint-point = 光っている{ hint-clue }から、ラインが1本決まります。もう一度「ヒント」を押すと理由がわかります。
hint-point-what-if = 手がかり1つで決まるラインはありません。光っている{ hint-clue }と矛盾する仮定を探しましょう。
hint-wrong-lock = ロックした{ $line }が間違っています。{ $explained ->
        [yes] このままでは合う模様がありません。もう一度「ヒント」で回します。
       *[no] そのラインに関わる手がかりを確かめましょう。
    }
hint-twins = ふたごは{ $row ->
        [yes] 左
       *[no] 上
    }の辺が同じ色です。確定した{ $given }では{ $shade }なので、{ $line }を回します。
hint-full-corner = この角の4辺はすべて{ $rest }になるはずなので、{ $line }を回します。
hint-corner = この角は{ $shade }が{ $wanted }本必要です。{ $given }は正しいので、{ $count ->
        [3] 最後の辺
       *[other] 残りの辺
    }は{ $rest }。{ $line }を回します。
hint-loop = { $count ->
        [0] この
       *[other] { $given }は正しいので、この
    }{ $shade }のループを{ $wanted }枚にするには、{ $line }を回すしかありません。
hint-what-if = { $line }を{ $turns ->
        [yes] 回さないと
       *[no] 回すと
    }、オレンジの手がかりで{ $lines }が決まり、光る{ hint-clue }と矛盾。{ $turns ->
        [yes] 回すのが正解です
       *[no] 今の向きが正解です
    }。
journey-tip = { $topic ->
        [twins] 黄色の代わりに手がかりで解きます。同じ文字のふたごは同じ向きにします。ピンのあるラインは正しい向きです。
        [half-known] 行はタイルの左右の辺を、列は上下の辺を決めます。ピンのあるラインのふたごから始めましょう。
        [locks] 確かなラインは、ハンドルの長押しでロックしましょう。決まった辺が緑になります。
        [corners] ひし形の数字は、そこに集まる4辺のうち黒の本数です。タップすると辺が光ります。
        [counting] ひし形の4辺は、それぞれ別のラインのものです。まず0と4を決めてから数えましょう。
        [seam] 盤面は端がつながっているので、端のひし形は両側に見えます。手がかりとしては1つです。
        [what-if] 決まるラインがないときは、1本を今のままで正しいと仮定します。手がかりと矛盾したら、回すのが正解です。
        [mark] 仮定の前に「マーク」を押し、決まったラインをロックしていきます。「復帰」ですべて元に戻せます。
        [rings] 丸の数字は、その色のループが通るタイルの枚数です。4のループは小さな輪になります。
        [loops] 12のループは、端をまたがなければ花びら4枚の花の形です。丸をタップするとループが見えます。
        [wrapping] ループは端から出て、反対側から戻ることもあります。8のループは必ずそうなります。
        [foothold] ピンも0も4もないときは、同じラインに関わる手がかりを2つ探し、そのラインで仮定しましょう。
        [long-loops] 長いループは、早く閉じてはいけません。どこを回すと短くなってしまうか見てみましょう。
       *[chains] ここでは仮定が長く続きます。マークしてから、決まったラインを順にロックしていきましょう。
    }
rule-twins = 黄色の代わりに手がかり
rule-twins-text = 手がかりに合う模様は1つだけで、勘に頼らず解けます。ピンのあるタイルは正しい向きで、その行と列も正しい向きです。同じ文字の2枚はふたごで、同じ向きにします。
rule-corner = ひし形は辺の数
rule-corner-text = どの角にも4本の辺が集まります。ひし形の数字は、そのうちひし形と同じ色の辺の本数です。4本はそれぞれ別の行や列のものです。
rule-loop = 丸はループの長さ
rule-loop-text = 丸と同じ色を、元の場所に戻るまで辺から辺へたどります。丸の数字は、そのループが通るタイルの枚数です。
rule-what-if = ロック、マーク、仮定
rule-what-if-text = 確かなラインは、ハンドルの長押しでロックします。手がかりで決まるラインがないときは、「マーク」を押し、1本の向きを仮定して進めます。矛盾が出たら「復帰」を押し、そのラインを逆向きにします。
share-clues = { title } 手がかり：{ $recipe }
share-daily-clues = { title } 手がかり { $date }：{ $recipe }
share-clues-result = { $time }でクリア（{ $how ->
        [hinted] ヒントあり
        [clean] ヒントなし
       *[seen] リンクから、または解き直し
    }）
menu-resume-clues = 手がかりを再開
# U+2060 joins the letters of the second word, so that a narrow card breaks before it.
menu-daily-clues = デイリー手⁠が⁠か⁠り
games-clues = 手がかり：{ $recipe }
games-daily-clues = 手がかり { $date }
games-solved-in = { $time }でクリア
designs-for-clues = 手がかりパズルは、辺の色がひと目でわかるデザインで遊びます。
spoken-pin = ピンあり
spoken-twin = { $square }とふたご
spoken-corner = 左上の角に{ $shade }が{ $wanted }本必要
spoken-loop = 長さ{ $wanted }の{ $shade }のループ
spoken-clue = { $clue }：{ $holds ->
        [yes] 成立
       *[no] 不成立
    }
