### Korean. The English file has the comments.

problem = 묘수풀이
problem-of-day = 돌 놓기 묘수풀이, { $date }
problem-resume = 묘수풀이로 돌아가기
share-level = { title }: { $level }
problem-task = { $kind ->
        [arrange] 흑돌 { $length }개 잇기
        [extend] 하나 놓아 { $length }개 잇기
       *[win] 흑이 두어 이기기
    }
problem-how = { $kind ->
        [arrange] 흑돌은 갈색 변으로 이어져요. 보드 옆의 회색 점을 누르면 그 행이나 열의 돌이 반대쪽으로 옮겨 가요.
        [extend] 흑돌 하나를 더 놓으면 그 사슬이 가능해지는 빈 타일을 누르세요. 줄은 저절로 돌아가요.
       *[win] 빈 타일을 누르세요. 보드가 찰 때까지 백과 번갈아 두고, 사슬이 더 긴 쪽이 이겨요.
    }
problem-idea = { $chapter ->
        [turns] 사슬은 돌마다 꺾여요. 직선으로 놓인 셋은 절대 이어지지 않고, 계단 모양은 언제나 이을 수 있어요.
        [longest] 정말 중요한 건 가장 긴 사슬뿐이에요. 4개짜리 하나면 짧은 사슬이 아무리 많아도 이겨요.
        [wrap] 끝은 서로 이어져요. 맨 위 행은 맨 아래 행에, 왼쪽 열은 오른쪽 열에 닿아요.
        [in-step] 줄은 타일 쌍을 하나 걸러 하나씩 이어요. 그래서 같은 줄로 돌아오는 사슬은 박자가 맞아야 해요.
        [gaps] 두 타일 중 어느 쪽으로도 이어지는 틈을 남기세요. 백은 하나만 차지할 수 있어요.
       *[blocking] 백의 두 사슬을 잇는 타일이 내 사슬을 늘이는 타일보다 중요해요.
    }
problem-go-on = 맞아요. 백이 응수했어요. 다음 수를 찾으세요.
problem-hint = 표시된 타일에 두세요.
problem-hint-why = 표시된 타일에 두세요. { $why }
problem-hint-turn = { $line }을 돌리세요. 그 옆의 빛나는 점을 누르면 돼요.
problem-made = 맞아요. { $length }개짜리 사슬이에요.
problem-won = 맞아요. 내 사슬은 { $own }개, 백은 { $theirs }개짜리라서 이겼어요.
problem-won-narrowly = 맞아요. 둘 다 { $length }개짜리 사슬이지만 나머지 사슬로 이겼어요.
problem-third-star = 힌트와 불필요한 수가 없어야 별 3개예요.
problem-short = { $length ->
        [0] 거기에 놓으면 아무것도 이어지지 않아요.
       *[other] 거기에 놓으면 가장 긴 사슬이 { $length }개짜리에 그쳐요.
    } ‘무르기’를 누르고 다른 타일에 둬 보세요.
problem-lost = 백이 고리 표시에 응수해서, 결국 백의 사슬은 { $theirs }개, 내 사슬은 { $own }개짜리예요. ‘무르기’를 누르고 다른 타일에 둬 보세요.
problem-not-won = 백이 고리 표시에 응수해 똑같이 { $length }개짜리 사슬을 만들어서 이기지 못해요. ‘무르기’를 누르고 다른 타일에 둬 보세요.
