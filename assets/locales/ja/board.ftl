### Japanese. The English file has the comments.

header-replay = 振り返り
header-time = タイム
header-done = クリア
button-undo = 戻す
button-redo = やり直す
button-hint = ヒント
button-new = 新規
button-design = デザイン
button-menu = メニュー
button-share = 共有
button-watch = 振り返り
button-play = スタート
button-skip = スキップ
button-next = 次へ
button-map = マップ
button-pause = 一時停止
button-resume = 再生
button-step-back = 前へ
button-step-forward = 次へ
button-close = 閉じる
button-reset-view = 盤面全体を表示
handle = { $number }{ hint-line }目{ $state ->
        [pinned] 、ピンで固定中
        [locked] 、ロック中
        [lock] をロック
       *[turn] を回す
    }
status-review = ステップ { NUMBER($step) } / { NUMBER($steps) }
hint-line = { $row ->
        [yes] 行
       *[no] 列
    }
match-connecting = 接続中…
refused-too-large-for-stones = 石ならべの盤面は、縦横とも12までです。
