### Korean. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] 첫걸음
        [twins] 쌍둥이
        [corners] 꼭짓점
        [what-ifs] 만약에?
        [loops] 고리
        [seams] 뒤로 돌아서
        [footholds] 디딤돌 없이
        [open-ground] 너른 들판
        [long-loops] 긴 고리
        [chains] 꼬리에 꼬리
        [thicket] 깊은 숲
       *[summit] 정상
    }
