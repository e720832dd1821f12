### Japanese. The English file has the comments.

problem = 詰め問題
problem-of-day = 石ならべの詰め問題、{ $date }
problem-resume = 詰め問題に戻る
share-level = { title }：{ $level }
problem-task = { $kind ->
        [arrange] 黒石を{ $length }個つなぐ
        [extend] 1個置いて{ $length }個つなぐ
       *[win] 黒番で勝つ
    }
problem-how = { $kind ->
        [arrange] 黒石は茶色の辺でつながります。盤面のわきの灰色の点をタップすると、その行や列の石が反対側に移ります。
        [extend] 黒石をあと1個置けばそのチェーンが作れる、空きタイルをタップします。ラインは自動で回ります。
       *[win] 空きタイルをタップします。盤面が埋まるまで白と交互に置き、チェーンの長いほうが勝ちです。
    }
problem-idea = { $chapter ->
        [turns] チェーンは石ごとに曲がります。一直線の3個は決してつながらず、階段の形なら必ずつなげます。
        [longest] 本当に大事なのは最長のチェーンだけです。長さ4の1本は、短いもの何本にも勝ちます。
        [wrap] 端は反対側へ続きます。上の行は下の行と、左の列は右の列と接しています。
        [in-step] ラインはタイルの組を1つおきにつなぎます。同じラインに戻るチェーンは、そのリズムに合わせる必要があります。
        [gaps] 2枚のタイルのどちらでもつながるすき間を残しましょう。白は片方にしか置けません。
       *[blocking] 白のチェーン2本をつなぐタイルは、自分のチェーンを長くするタイルより大事です。
    }
problem-go-on = 正解です。白が打ち返しました。次の手を探しましょう。
problem-hint = 印のタイルに置きましょう。
problem-hint-why = 印のタイルに置きましょう。{ $why }
problem-hint-turn = { $line }を回しましょう。わきの光っている点をタップします。
problem-made = 正解です。長さ{ $length }のチェーンができました。
problem-won = 正解です。チェーンの長さ{ $own }対{ $theirs }で白に勝ちました。
problem-won-narrowly = 正解です。どちらも長さ{ $length }ですが、ほかのチェーンの差で勝ちました。
problem-third-star = ヒントもむだな手もなければ星3つです。
problem-short = { $length ->
        [0] そこに置いても何もつながりません。
       *[other] そこに置くと、最長のチェーンは長さ{ $length }止まりです。
    }「戻す」を押して、別のタイルを試しましょう。
problem-lost = 白は輪の場所に打ち返し、最後は白が長さ{ $theirs }、あなたが長さ{ $own }です。「戻す」を押して、別のタイルを試しましょう。
problem-not-won = 白は輪の場所に打ち返し、最長が同じ{ $length }になるので勝てません。「戻す」を押して、別のタイルを試しましょう。
