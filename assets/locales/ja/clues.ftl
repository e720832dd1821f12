### Japanese. The English file has the comments.

header-clues = 手がかりを解く
button-lock = ロック
button-tie = 連動
button-what-if = 仮定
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
status-locking = ハンドルをタップすると、ラインをロック・解除できます。長押しでも同じです。
status-tying = 今の向きで組になる2本のハンドルをタップします。2本が一緒に回るようになります。
status-tying-to = { $line }と組になるラインのハンドルをタップ。{ $tied ->
        [yes] 同じハンドルで連動を外します。
       *[no] 同じハンドルで中止します。
    }
status-marked = 1本を仮定して進めましょう。「復帰」ですべて戻り、「採用」でこのまま進みます。
clue-pin = ピン：このタイルは正しい向きなので、その行と列は回せません。
clue-twins = ふたご：この2枚は同じ向きにします。{ $agree ->
        [both] 合っています。
        [rows] 行は合っていますが、列が違います。
        [columns] 列は合っていますが、行が違います。
       *[neither] 行も列も違います。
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
hint-wrong-tie = { $line }と{ $other }の連動は、この向きでは合いません。{ $explained ->
        [yes] 次のヒントで前者だけ回します。
       *[no] 手がかりを見直しましょう。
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
    }、丸で囲んだ手がかりで{ $lines }が決まり、光る{ hint-clue }と矛盾。{ $turns ->
        [yes] 回すのが正解です
       *[no] 今の向きが正解です
    }。
rule-twins = 黄色の代わりに手がかり
rule-twins-text = 手がかりに合う模様は1つだけで、勘に頼らず解けます。ピンのあるタイルは正しい向きで、その行と列も正しい向きです。同じ文字の2枚はふたごで、同じ向きにします。
rule-corner = ひし形は辺の数
rule-corner-text = どの角にも4本の辺が集まります。ひし形の数字は、そのうちひし形と同じ色の辺の本数です。4本はそれぞれ別の行や列のものです。
rule-loop = 丸はループの長さ
rule-loop-text = 丸と同じ色を、元の場所に戻るまで辺から辺へたどります。丸の数字は、そのループが通るタイルの枚数です。
rule-what-if = ロック、連動、仮定
rule-what-if-text = 確かなラインは、ハンドルの長押しでロックします。組になる2本を連動させると、一緒に回ります。手がかりで決まるラインがないときは、「仮定」を押し、1本の向きを決めて進めます。矛盾が出たら「復帰」を押し、そのラインを逆向きにします。
share-clues = { title } 手がかり：{ $recipe }
share-daily-clues = { title } 手がかり { $date }：{ $recipe }
share-clues-result = { $time }でクリア（{ $how ->
        [hinted] ヒントあり
        [clean] ヒントなし
       *[seen] リンクから、または解き直し
    }）
menu-resume-clues = 手がかりを再開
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
spoken-length = 今は{ $now }
spoken-half = { $rows ->
        [yes] 行だけ一致
       *[no] 列だけ一致
    }
spoken-holding = 合っている手がかり：{ $all }個中{ $holding }個
spoken-tie = { $line }を連動
spoken-tied = { $lines }と連動
spoken-supposed = この仮定で変更
spoken-supposed-lines = この仮定で変更：{ $lines }。
spoken-in-hint = ヒントの対象
spoken-hint = ヒントの対象：{ $what }。
