using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>A Puyo AI.</summary>
/// <example><c>PuyoAi.Open("beam").Decide(PuyoPosition.Parse(text)).Best.Placement</c></example>
public sealed class PuyoAi : Ai<PuyoPosition, PuyoMove>
{
    private PuyoAi(string spec) : base(spec) { }

    private PuyoAi(IDecider decider, Func<PuyoPosition, Calls<PuyoMove>> bind) : base(decider, bind) { }

    internal override uint GameCode => Native.GAME_PUYO;

    /// <summary>Opens <c>NAME[,key=value...]</c>, or <c>PATH[#NAME][,key=value...]</c> for an AI in a library, whose code then runs.</summary>
    public static PuyoAi Open(string spec) => new(spec);

    /// <summary>Makes an AI of a class with either mirrored interface. If it has both, the second is used.</summary>
    public static PuyoAi Of(ITumiDecider decider) => decider switch
    {
        ITumiDeciderWithPruning2 or ITumiDeciderWithPruning => new(decider, position => Bind(decider, position)),
        _ => throw new ArgumentException("It is neither an ITumiDeciderWithPruning nor an ITumiDeciderWithPruning2.", nameof(decider)),
    };

    internal override PuyoPosition Parse(string text) => PuyoPosition.Parse(text);

    internal override PuyoPosition OfSeat(SafeHandle game, uint seat) => PuyoPosition.OfSeat(game, seat);

    private static Calls<PuyoMove> Bind(ITumiDecider decider, PuyoPosition at)
    {
        PuyoField before = at.Field;
        Pair[] next = [.. at.Queue.Take(Native.PUYO_MAX_QUEUE)];
        PuyoField[] enemies = [.. at.Enemies.Select(enemy => enemy.Field)];
        bool isRensa = at.Enemies.Exists(enemy => enemy.IsChainingUnder(at.Rules));
        var (first, second) = (decider as ITumiDeciderWithPruning, decider as ITumiDeciderWithPruning2);

        int Jama(long committed, long pending) => (int)Math.Min((committed + pending) * at.Rules.PointsPerNuisance, int.MaxValue);

        void Start()
        {
            decider.SetContext(at);
            if (second is null)
            {
                first!.InitEvaluator(before, enemies, isRensa);
                return;
            }
            int[] jamas = [.. at.Enemies.Select(enemy => Jama(enemy.CommittedPuyos, enemy.PendingPuyos))];
            second.InitEvaluator(before, enemies, isRensa, jamas, at.CommittedPuyos > 0, Jama(at.CommittedPuyos, at.PendingPuyos));
        }

        return new(
            decider,
            Start,
            (pass, it) => second?.PrepareEvaluate(pass, it.Index, before, it.AfterField, it.Landing, next)
                ?? first!.PrepareEvaluate(pass, it.Index, before, it.AfterField, it.Landing, next, enemies, isRensa),
            it => second?.EvaluateTumi(it.Index, before, it.AfterField, it.Landing, next)
                ?? first!.EvaluateTumi(it.Index, before, it.AfterField, it.Landing, next, enemies, isRensa),
            it => decider.ExplainTumi(it.Index, before, it.AfterField, it.Landing, next));
    }
}
