namespace Tumi;

/// <summary>Makes this program an AI that <c>tumi</c> names by <c>exec:</c>.</summary>
public static unsafe class Server
{
    /// <summary>Answers on standard input and output until the host goes. What the program prints goes to standard error.</summary>
    /// <param name="make">Makes the AI for each game, from the values of the options.</param>
    /// <param name="options">A line such as <c>depth=2 1..8 How far it looks</c> for each option.</param>
    public static void Serve<TPosition, TMove>(Func<IReadOnlyDictionary<string, string>, Ai<TPosition, TMove>> make, params string[] options)
        where TPosition : Position<TMove>
        where TMove : unmanaged, IMove
    {
        Console.Out.Flush();
        byte* lent;
        Native.ServeOpen(string.Join('\n', options), &lent);
        Console.SetOut(Console.Error);
        var ai = make(Values(Native.Text(lent)));
        Native.ServeGreet(ai.Name, ai.GameCode, ai.HonouredRules);
        uint task;
        while (Native.ServeNext(&task, &lent) && task != Native.SERVE_END)
        {
            string text = Native.Text(lent), answer = "";
            uint hasFailed = 0;
            try
            {
                if (task == Native.SERVE_NEW_GAME)
                {
                    ai = make(Values(text));
                }
                else if (task == Native.SERVE_EXPLAIN)
                {
                    answer = ai.Snapshot(ai.Parse(text));
                }
                else
                {
                    answer = "choice: " + (ai.Decide(ai.Parse(text)).Moves is [var best, ..] ? best.ToString() : "none");
                }
            }
            catch (Exception thrown)
            {
                Console.Error.WriteLine(thrown);
                (answer, hasFailed) = (Native.Cause(thrown), 1);
            }
            Native.ServeAnswer(answer, hasFailed);
        }
    }

    private static Dictionary<string, string> Values(string lines) =>
        lines.Split('\n', StringSplitOptions.RemoveEmptyEntries).Select(line => line.Split('=', 2)).ToDictionary(it => it[0], it => it[1]);
}
