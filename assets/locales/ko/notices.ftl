### Korean. The English file has the comments.

refused-not-your-turn = 내 차례가 아니에요.
refused-out-of-turn = 지금은 { colour } 차례예요.
refused-too-long = 한 게임은 { $moves }수를 넘을 수 없어요.
refused-pinned = 핀으로 고정된 줄이에요. 이미 맞아요.
refused-locked = 잠긴 줄이에요. 손잡이를 길게 누르면 풀려요.
refused-full = 보드가 가득 찼어요.
refused-occupied = 이미 돌이 있는 타일이에요.
refused-blocked = 막힌 타일이에요.
refused-masked = 새 돌 옆이라 이번 턴에는 닫힌 타일이에요.
refused-no-stone = 돌이 없는 타일이에요.
refused-not-own = 내 돌이 아니에요.
refused-no-moving = 이 게임에서는 돌을 옮길 수 없어요.
refused-no-trash = 이 게임에서는 돌을 버릴 수 없어요.
refused-still-placing = 먼저 보드를 채우세요.
refused-over = 게임이 끝났어요.
refused-undo = 무를 것이 없어요.
refused-redo = 재실행할 것이 없어요.
refused-position = 그렇게는 플레이할 수 없어요({ $cause }).
refused-rules = 규칙의 { $line }번째 줄에 오류가 있어요. { $advice }
refused-rule-file = 백업도 아니고 규칙 파일({ $kilobytes } kB 이하의 텍스트)도 아니에요.
rule-advice = { $field ->
        [version] 더 새로운 버전용 규칙일 수 있어요.
        [name] 이름은 큰따옴표 안에 짧게 한 줄로 써요.
        [size] 돌 놓기 보드는 가로세로가 4에서 12 사이의 짝수여야 해요. 예: size: (8, 10)
        [mask_turns] 닫히는 턴 수는 0에서 144 사이의 정수예요.
        [mask_shape] 닫히는 모양은 Eight 또는 Four예요.
        [free_at] 닫지 않는 마지막 타일 수는 0에서 255 사이의 정수예요.
        [move_stones] 옮길 수 있는 돌은 Any, Own, Never 중 하나예요.
        [trash] 버리기는 true 또는 false예요.
        [trash_takes_turn] 버릴 때 턴을 쓰는지는 true 또는 false예요.
        [scoring] 점수 방식은 Stones 또는 배수가 2 이상인 Power예요. 예: Power(10)
        [blocked] 막힌 타일은 (1, 1)부터 세어 보드 안에 있어야 하고, 둘 곳을 남겨야 해요.
        [capture] 따내기는 Never, Sandwich, Surround 중 하나예요.
       *[captured] 따낸 돌은 Removed, Flipped 중 하나예요.
    }
rule-advice-unknown = “{ $field }” 규칙은 이 게임에 없어요.
rule-advice-repeated = “{ $field }” 규칙이 두 번 나와요.
rule-advice-punctuation = 쉼표, 괄호, 따옴표를 확인하세요. 규칙은 이름, 콜론, 값 순서로 써요. 예: size: (8, 10)
refused-no-rules = 파일에 규칙이 없어요. 규칙은 이름, 콜론, 값 순서로 써요. 예: size: (8, 10)
refused-code = 열 수 없어요. 링크나 코드가 잘렸거나, 잘못 입력됐거나, 더 새로운 버전용이에요({ $cause }).
refused-no-link = 복사한 내용에 이 게임의 링크나 코드가 없어요.
refused-invitation = 초대가 잘렸거나 잘못 입력됐어요. 코드는 { $digits }자리예요.
refused-clue-link = 단서 퍼즐 링크가 잘렸거나 잘못 입력됐어요.
refused-level = { $level }번 레벨은 없어요. 여정은 레벨 { $last }까지예요.
refused-link-parts = 내용이 서로 맞지 않아요.
refused-file = 파일을 읽지 못했어요({ $cause }).
share-copied = 복사했어요. 원하는 곳에 붙여 넣으세요.
share-failed = 공유 화면을 열지 못했어요.
share-refused-by-browser = 브라우저가 공유를 허용하지 않았어요.
share-too-long = 이 게임은 수가 너무 많아 링크에 담을 수 없어요.
paste-failed = 클립보드를 읽지 못했어요.
paste-refused-by-browser = 브라우저가 붙여넣기를 허용하지 않았어요.
clipboard-failed = 지금은 클립보드를 쓸 수 없어요.
share-how-to-open = 열려면 이 메시지를 복사한 뒤 { title }에서 ‘메뉴’, ‘퍼즐’, ‘복사한 링크 열기’를 차례로 고르세요.
server-out-of-reach = 서버에 연결할 수 없거나 서버가 혼잡해요. 나중에 다시 시도하세요.
server-unknown-player = 서버에 없는 플레이어예요.
server-no-such-match = 없는 대국이거나 참가하지 않은 대국이에요.
server-seat-taken = 이미 두 명이 참가했거나 끝난 대국이에요.
server-too-many-matches = 진행 중인 대국이 너무 많아요. 먼저 하나를 끝내세요.
server-deal-used = 이 퍼즐의 점수는 이미 올렸어요.
server-refused = 서버가 요청을 거절했어요({ $cause }).
player-not-deleted = 아무것도 삭제되지 않았어요. { $why }
player-leaving = 서버가 아직 플레이어 삭제를 확인하지 않았어요. 계속 요청할게요.
transfer-unknown = 잘못 입력했거나, 이미 썼거나, 만료된 코드예요. 다른 기기에서 새로 만드세요.
player-not-stored = 이 기기에 플레이어를 저장할 수 없어 대국 자리를 잃게 돼요. 공간을 확보하거나 비공개 모드를 끄고 다시 시도하세요.
player-deleted = 플레이어와 점수를 서버에서 삭제했어요.
score-refused = { $leaderboard }에서 점수를 받지 않았어요: { $why }
store-unavailable = 여기서는 { $store } 서비스를 쓸 수 없어요.
store-signing-in = { $store }에 로그인 중…
store-failed = { $store } 화면을 열지 못했어요({ $cause }).
store-busy = 다른 화면이 열려 있어요
store-signed-out = { $how } 그때까지 점수는 보관돼요.
game-center-sign-in = 설정 앱의 Game Center에서 로그인하세요.
play-games-sign-in = 순위표를 보려면 Play 게임즈에 로그인하세요.
file = { $file ->
        [game] 게임 하나의
        [games] 게임 목록
        [older] 게임 목록
        [clock] 게임 시계
        [days] 일일 문제
        [clue] 단서 퍼즐
        [problem] 일일 묘수풀이
        [results] 승패 기록
        [matches] 온라인 대국 목록
        [journey] 여정
        [settings] 설정
        [consent] 설정
        [scores] 점수
        [outbox] 보내지 않은 점수
        [statistics] 통계
        [setup] 돌 놓기 설정
        [presets] 규칙 프리셋
        [players] 온라인 플레이어
       *[other] { $file }
    } 파일
file-newer = { file }이 더 새로운 버전에서 만들어졌어요. { $outcome }
file-too-large = { file }이 { $megabytes } MB보다 커요. { $outcome }
file-damaged = { file }이 손상됐어요. { $outcome }
file-unreadable = { file }을 읽지 못했어요({ $why }). { $outcome }
file-set-aside = { $name } 파일로 보관했어요.
file-left = 파일을 그대로 두기 때문에 새 내용은 저장되지 않아요.
save-failed = 게임을 저장할 수 없어요({ $why }). 플레이는 계속할 수 있어요.
storage-other-copy = 게임이 하나 더 열려 있어요
storage-other-tab = 다른 탭에 열려 있어요
storage-off = 이 브라우저는 페이지의 저장을 허용하지 않아요
storage-full = 브라우저 저장 공간이 가득 찼어요
storage-refused = 브라우저가 거부했어요
storage-may-be-erased = Safari는 일주일 동안 열지 않으면 게임 기록을 지워요. 간직하려면 ‘설정’에서 백업을 내보내고, 게임을 홈 화면에 추가한 뒤 거기서 가져오세요.
cause-disk-full = 기기에 남은 공간이 없어요
cause-not-allowed = 게임에 권한이 없어요
cause-not-found = 그런 파일이나 폴더가 없어요
cause-folder = 파일이 아닌 폴더예요
language-not-fetched = 그 언어를 받지 못했어요. 연결되면 받을게요.
game-kept = 하던 게임은 보관돼요. ‘무르기’로 돌아갈 수 있어요.
backup-written = 백업을 만들었어요.
backup-too-much = 백업에는 게임 { NUMBER($games) }개, { $megabytes } MB까지 담을 수 있어요. 먼저 게임을 몇 개 삭제하세요.
backup-failed = 기기의 파일을 열지 못했어요.
backup-drop-it = 파일 선택 창을 열지 못했어요. 백업을 이 창에 끌어다 놓으세요.
backup-imported = { $games ->
        [0] 백업을 가져왔어요. 게임은 모두 이미 있던 것이에요.
       *[other] 백업을 가져와 게임 { NUMBER($games) }개가 추가됐어요.
    }
backup-not-imported = 백업을 저장하지 못했어요({ $why }).
backup-damaged = 파일이 손상됐거나 이 게임의 백업이 아니에요. 바뀐 것은 없어요.
backup-newer = 더 새로운 버전에서 만든 백업이에요. 먼저 게임을 업데이트하세요. 바뀐 것은 없어요.
backup-too-large = 파일이 너무 커요. 백업에는 게임 { NUMBER($games) }개, { $megabytes } MB까지 담을 수 있어요. 바뀐 것은 없어요.
backup-further = 백업을 가져왔어요. 새 게임은 { NUMBER($added) }개, 더 진행된 게임은 { NUMBER($further) }개예요.
refused-encoding = 이 파일은 UTF-8로 저장되지 않았어요. 규칙 파일이라면 UTF-8 텍스트로 다시 저장하세요.
player-unknown = 서버에 { $name } 플레이어가 없어요. 다시 쓸 수 있을 때를 위해 이 기기에 남겨 둬요. ‘온라인’에서 새로 시작할 수도 있어요.
player-forgotten = 서버에 없는 플레이어라서 이 기기에서만 지웠어요.
