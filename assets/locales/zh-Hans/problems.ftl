### Simplified Chinese. The English file has the comments.

problem = 残局
problem-of-day = 连子棋残局，{ $date }
problem-resume = 回到残局
share-level = { title }：{ $level }
problem-task = { $kind ->
        [arrange] 连起{ $length }枚黑子
        [extend] 下一子，连成{ $length }子链
       *[win] 黑先胜
    }
problem-how = { $kind ->
        [arrange] 黑子通过棕色的边相连。点棋盘边上的灰色圆点，那一行或列的棋子就会换到另一侧。
        [extend] 找出再下一枚黑子就能连成这条链的空方块，点它。各排随后会自动转动。
       *[win] 点一个空方块。你和白方轮流落子，直到棋盘放满，链更长的一方获胜。
    }
problem-idea = { $chapter ->
        [turns] 链在每枚棋子处都要转弯。排成直线的三子永远连不起来，阶梯则总能连上。
        [longest] 真正重要的只有最长的链。一条4子链胜过再多的短链。
        [wrap] 对边相通：最上一行连着最下一行，最左一列连着最右一列。
        [in-step] 一排中的方块每隔一对才相连，所以链回到同一排时，步调必须一致。
        [gaps] 留一个空位，让两个方块中的任意一个都能连上。白方只能占其中一个。
       *[blocking] 能连起白方两条链的方块，比能加长你的链的方块更重要。
    }
problem-go-on = 对了，白方已应了一步。请找出下一步。
problem-hint = 下在高亮的方块上。
problem-hint-why = 下在高亮的方块上。{ $why }
problem-hint-turn = 转动{ $line }：点它旁边高亮的圆点。
problem-made = 对了：连成{ $length }子链。
problem-won = 对了：你以{ $own }子链胜过白方的{ $theirs }子链。
problem-won-narrowly = 对了：双方都有{ $length }子链，你靠其余的链获胜。
problem-third-star = 不用提示且没有多余的步数，才能得三星。
problem-short = { $length ->
        [0] 下在那里，什么也连不上。
       *[other] 下在那里，你最长的链只有{ $length }子。
    }请“撤销”，换个方块试试。
problem-lost = 白方应在圆圈处，最终连成{ $theirs }子链，你是{ $own }子链。请“撤销”，换个方块试试。
problem-not-won = 白方应在圆圈处，追平你最长的{ $length }子链，所以你赢不了。请“撤销”，换个方块试试。
