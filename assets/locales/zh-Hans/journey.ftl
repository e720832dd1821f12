### Simplified Chinese. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] 初次转动
        [twins] 双子
        [corners] 交点
        [what-ifs] 如果呢？
        [loops] 环
        [seams] 绕到背面
        [footholds] 无处落脚
        [open-ground] 开阔原野
        [long-loops] 长环
        [chains] 步步相扣
        [thicket] 密林
       *[summit] 顶峰
    }
