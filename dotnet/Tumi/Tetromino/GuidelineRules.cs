namespace Tumi;

/// <summary>The rules of a game with wall kicks, hold, spins and garbage, on a board of 10x40.</summary>
public sealed unsafe partial class GuidelineRules : Rules<GuidelineRules>
{
    private readonly TumiGuidelineRules raw;

    internal GuidelineRules(in TumiGuidelineRules raw) => this.raw = raw;

    /// <inheritdoc/>
    public override string this[string key]
    {
        get
        {
            using var scratch = Scratch.Borrow();
            return Native.GuidelineGetRule(Write(scratch), key);
        }
    }

    /// <summary>Reads a spec such as <c>tetrio,previews=3</c>, which starts with a preset or the path of a rules file.</summary>
    public static GuidelineRules Parse(string spec)
    {
        using var scratch = Scratch.Borrow();
        var parsed = scratch.Sized<TumiGuidelineRules>();
        Native.GuidelineParseRules(spec, parsed);
        return new(*parsed);
    }

    /// <inheritdoc/>
    public override GuidelineRules WithKey(string key, string value)
    {
        using var scratch = Scratch.Borrow();
        var copy = Write(scratch);
        Native.GuidelineSetRule(copy, key, value);
        return new(*copy);
    }

    /// <summary>The spec that <see cref="Parse"/> reads.</summary>
    public override string ToString()
    {
        using var scratch = Scratch.Borrow();
        return Native.GuidelineFormatRules(Write(scratch));
    }

    internal TumiGuidelineRules* Write(Scratch scratch) => scratch.Sized(raw);
}
