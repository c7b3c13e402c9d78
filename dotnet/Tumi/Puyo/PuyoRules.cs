namespace Tumi;

/// <summary>The rules of a Puyo match, where games differ.</summary>
public sealed unsafe partial class PuyoRules : Rules<PuyoRules>
{
    private readonly TumiPuyoRules raw;

    internal PuyoRules(in TumiPuyoRules raw) => this.raw = raw;

    /// <summary>Puyo Puyo Tsu.</summary>
    public static PuyoRules Tsu { get; } = new(default);

    /// <summary>A copy that names the colours which the queue deals. By default they are those in sight.</summary>
    public PuyoRules WithColors(params Cell[] colors)
    {
        var copy = raw;
        copy.color_mask = colors.Aggregate(0u, (mask, color) => mask | (1u << (int)color));
        return new(copy);
    }

    /// <inheritdoc/>
    public override string this[string key]
    {
        get
        {
            using var scratch = Scratch.Borrow();
            return Native.PuyoGetRule(Write(scratch), key);
        }
    }

    /// <summary>Reads a spec such as <c>tsu,clock=turns</c>, which starts with a preset or the path of a rules file.</summary>
    public static PuyoRules Parse(string spec)
    {
        using var scratch = Scratch.Borrow();
        var parsed = scratch.Sized<TumiPuyoRules>();
        Native.PuyoParseRules(spec, parsed);
        return new(*parsed);
    }

    /// <inheritdoc/>
    public override PuyoRules WithKey(string key, string value)
    {
        using var scratch = Scratch.Borrow();
        var copy = Write(scratch);
        Native.PuyoSetRule(copy, key, value);
        return new(*copy);
    }

    /// <summary>The spec that <see cref="Parse"/> reads.</summary>
    public override string ToString()
    {
        using var scratch = Scratch.Borrow();
        return Native.PuyoFormatRules(Write(scratch));
    }

    internal TumiPuyoRules* Write(Scratch scratch) => scratch.Sized(raw);
}
