### Korean. The English file has the comments.

page-description = Victor Engel의 타일 게임. 변을 맞추고 숨은 무늬를 찾은 뒤, 그 위에서 돌 놓기를 즐겨 보세요.
page-app-description = 변을 맞추고 숨은 무늬를 찾은 뒤, 그 위에서 돌 놓기를 즐겨 보세요.

page-your-move = ({ $count }) 내 차례 · Tile Rotation

page-push-your-move = 내 차례예요
page-push-paired = 대국이 시작됐어요
page-push-rematch = 재대국 신청이 왔어요
page-push-ended = 대국이 끝났어요
page-push-low-time = 시간이 얼마 안 남았어요
page-push-other = 대국 소식

page-board = 보드
page-loading = 불러오는 중
page-use-screen-reader = 스크린 리더 사용

page-open-in-app = 앱에서 열기
page-play-in-browser = 여기서 플레이

page-needs-javascript = 게임에 필요한 JavaScript가 꺼져 있어요.
page-needs-webgl = 게임에 필요한 WebGL 2가 이 브라우저에 없거나 꺼져 있어요. 하드웨어 가속을 켜거나 다른 브라우저를 써 보세요.
page-load-failed = 이 브라우저에서 게임을 시작하지 못했어요.
page-no-connection = 게임을 불러오지 못했어요. 연결을 확인하세요.
page-server-status = 게임을 불러오지 못했어요. 서버 응답: { $status }
page-graphics-lost = 브라우저가 게임 그래픽을 중단했어요.
page-fault = 게임에 오류가 생겼어요.
page-other-tab = 게임이 다른 탭으로 옮겨졌어요.
page-bad-link = 이 링크에 문제가 있어요. { $reason }

page-try-again = 다시 시도
page-carry-on = 마지막 수부터 계속
page-play-in-this-tab = 여기서 플레이
page-play-without-link = 링크 없이 플레이

page-copy-prompt = 이 내용을 복사하세요:
page-paste-prompt = 코드나 링크를 붙여 넣으세요:
