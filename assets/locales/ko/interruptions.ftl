left-out = 게임 하나가 열리지 않았어요
left-out-why = 같은 게임에서 시작이 두 번 연속 멈춰서, 이번에는 그 게임 없이 시작했어요.
left-out-aside = { $name } 파일로 보관했어요. 다음 버전에서 다시 열어 볼게요.
fault-details = 오류 신고용 정보
other-copy = 게임이 다른 창으로 옮겨졌어요
other-copy-why = 마지막에 연 창에서만 플레이하고 저장할 수 있어요.
other-copy-play-here = 여기서 플레이
other-copy-no-restart = 다시 시작하지 못했어요: { $why }. 닫았다가 다시 열어 주세요.
