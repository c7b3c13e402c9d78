using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>An AI, native or written in C#. Any thread may call it, and calls wait their turn.</summary>
/// <typeparam name="TPosition">The game's position.</typeparam>
/// <typeparam name="TMove">The game's move.</typeparam>
public abstract unsafe class Ai<TPosition, TMove> : IDisposable
    where TPosition : Position<TMove>
    where TMove : unmanaged, IMove
{
    private readonly object turn = new();

    // It has one of these two.
    private readonly Handle? handle;
    private readonly Func<TPosition, Calls<TMove>>? bind;
    private Calls<TMove>? lastCalls;

    private protected Ai(string spec)
    {
        IntPtr opened;
        Native.AiOpen(spec, GameCode, &opened);
        (handle, Name) = (new(opened, Native.tumi_ai_close), spec);
        var info = new TumiAiInfo { struct_size = (uint)sizeof(TumiAiInfo) };
        Native.AiInfo(handle, &info);
        HonouredRules = Native.Text(info.honoured_rules);
    }

    private protected Ai(IDecider decider, Func<TPosition, Calls<TMove>> bind) =>
        (Name, HonouredRules, this.bind) = (Native.NotNull(decider, nameof(decider)).ToString(), decider.HonouredRules, bind);

    /// <summary>The spec that it was opened by, or its decider's <c>ToString()</c>.</summary>
    public string Name { get; }

    internal string HonouredRules { get; }

    internal abstract uint GameCode { get; }

    /// <summary>Chooses a move, and blocks until it has. Cancelling ends a native search with its best move so far.</summary>
    public Decision<TMove> Decide(TPosition position, CancellationToken cancel = default) =>
        Decide(position, Timeout.InfiniteTimeSpan, cancel);

    /// <summary>The same within a time budget. A decider in C# always runs to its end.</summary>
    public Decision<TMove> Decide(TPosition position, TimeSpan budget, CancellationToken cancel = default)
    {
        Native.NotNull(position, nameof(position));
        lock (turn)
        {
            return handle is null ? Driver.Decide(lastCalls = bind!(position), position) : Search(handle, position, budget, cancel);
        }
    }

    /// <summary>Decides on a copy of the position, on a thread of the pool. Cancelling still gives the best move so far.</summary>
    public Task<Decision<TMove>> DecideAsync(TPosition position, CancellationToken cancel = default) =>
        DecideAsync(position, Timeout.InfiniteTimeSpan, cancel);

    /// <summary>The same within a time budget, which counts from the start of the search.</summary>
    public Task<Decision<TMove>> DecideAsync(TPosition position, TimeSpan budget, CancellationToken cancel = default)
    {
        var copy = (TPosition)Native.NotNull(position, nameof(position)).Copy();
        return Task.Run(() => Decide(copy, budget, cancel), CancellationToken.None);
    }

    /// <summary>Why a move of the last decision scores as it does; null if the AI cannot say.</summary>
    public Explanation? Explain(TMove move)
    {
        lock (turn)
        {
            return handle is not null
                ? Explanation.Ask(handle, move.Index)
                : (lastCalls ?? throw new InvalidOperationException("There is no decision to explain.")).Explain(move);
        }
    }

    /// <summary>Decides, and gives the position, every verdict and the choice as <c>tumi snapshot</c> does.</summary>
    public string Snapshot(TPosition position)
    {
        Native.NotNull(position, nameof(position));
        using var scratch = Scratch.Borrow();
        lock (turn)
        {
            return handle is null ? Driver.Snapshot(lastCalls = bind!(position), position) : position.Snapshot(scratch, handle);
        }
    }

    /// <summary>The keys of the position's unusual rules that the AI does not say it honours. Its move may then be poor.</summary>
    public string[] IgnoredRules(TPosition position)
    {
        using var scratch = Scratch.Borrow();
        return Native.NotNull(position, nameof(position)).IgnoredRules(scratch, HonouredRules).Split(',', StringSplitOptions.RemoveEmptyEntries);
    }

    /// <summary>Opens a native AI's spec again, from the files as they are now. If that fails, the old AI plays on.</summary>
    public void Reload()
    {
        lock (turn)
        {
            _ = handle is not null && Native.AiReload(handle);
        }
    }

    /// <summary>Frees a native AI, as soon as no call is running on it.</summary>
    public void Dispose()
    {
        handle?.Dispose();
        GC.SuppressFinalize(this);
    }

    internal abstract TPosition Parse(string text);

    internal abstract TPosition OfSeat(SafeHandle game, uint seat);

    private static Decision<TMove> Search(Handle ai, TPosition position, TimeSpan budget, CancellationToken cancel)
    {
        using var scratch = Scratch.Borrow();
        using var token = cancel.CanBeCanceled ? new Handle(Native.tumi_cancel_new(), Native.tumi_cancel_free) : null;
        // Its end waits for a callback that is running, so the token outlives that.
        using var registration = cancel.Register(static token => Native.tumi_cancel_set((Handle)token), token);
        var limits = scratch.Sized(new TumiLimits
        {
            flags = budget == Timeout.InfiniteTimeSpan ? 0u : Native.HAS_TIME_BUDGET,
            time_budget_us = (ulong)Math.Max(budget.Ticks / 10, 0),
            cancel = token?.DangerousGetHandle() ?? IntPtr.Zero,
        });
        var made = scratch.Sized<TumiDecision>();
        TMove* moves = scratch.Room<TMove>(position.MostMoves);
        position.Decide(scratch, ai, limits, made, moves);
        return new(
            new Span<TMove>(moves, Math.Min((int)made->move_count, position.MostMoves)).ToArray(),
            (made->flags & Native.DECISION_HAS_KEYS) != 0 ? new Span<Key>(made->keys, (int)made->key_count).ToArray() : null,
            PlannedChain.Read(made->flags, made->chain_steps, made->chain_points, made->chain_moves_ahead),
            (made->flags & Native.DECISION_STOPPED) != 0);
    }
}
