/* Prints the name of the AI that its argument opens. */
#include <stdio.h>
#include <tumi.h>

int main(int count, char **arguments) {
    char error[TUMI_ERROR_SIZE] = "give an AI spec";
    TumiAiInfo info = TUMI_INIT(TumiAiInfo);
    TumiAi *ai = NULL;
    const int failed = count < 2 ||
                       tumi_ai_open(arguments[1], TUMI_GAME_PUYO, &ai, error, sizeof error) ||
                       tumi_ai_info(ai, &info, error, sizeof error);
    puts(failed ? error : info.name);
    tumi_ai_close(ai);
    return failed;
}
