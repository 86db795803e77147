// Prints the exported array in linear light.
static class Print
{
    static void Main()
    {
#if RUN
        for (int index = 0; index < Palette.Count; index++)
        {
            var color = Palette.All[index].linear;
            System.Console.WriteLine(System.FormattableString.Invariant($"= {color.r} {color.g} {color.b} {color.a}"));
        }
#endif
    }
}
