/* Android's libc has these only from API 30. The game aborts on a panic, so all that is lost
   is the backtrace. */

#pragma GCC visibility push(hidden)

enum { END_OF_STACK = 5 };

int _Unwind_Backtrace(void) { return END_OF_STACK; }
void *_Unwind_GetIP(void) { return 0; }
void *_Unwind_GetCFA(void) { return 0; }
void *_Unwind_FindEnclosingFunction(void) { return 0; }
