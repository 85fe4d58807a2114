"""An analysis as tables."""

from collections.abc import Sequence

from harness.reports.sentences import NAMES, Scale, cut_note, degrees, label, p_value
from harness.reports.sheet import COUNT, SHARE, Number, Row, Sheet, number, span
from scoring.analysis.power import Needs
from scoring.analysis.results import (
    Analysis,
    Check,
    Effect,
    Estimate,
    FTest,
    Hypothesis,
    Interval,
    Measure,
    Summary,
    Year,
)
from scoring.analysis.scores import PERCEIVED

CORRECTED = " Some p are corrected for few units or skewed scores."


def _mean(found: Summary, scale: Scale) -> dict[str, Number]:
    ends = span(found.ci_low, found.ci_high, scale.score)
    return {"Mean": number(found.unit_mean, scale.score), "95% interval": ends}


def _difference(found: Estimate, scale: Scale) -> dict[str, Number]:
    return {
        "Difference": number(found.diff, scale.diff),
        "95% interval": span(found.ci_low, found.ci_high, scale.diff),
    } | ({} if found.ratio is None else {"Ratio": number(found.ratio, ".3g")})


def _f_test(test: FTest | Effect) -> dict[str, Number]:
    return {
        "F": number(test.F),
        "df": number(test.df1, degrees),
        "Error df": number(test.df2, degrees),
        "p": number(test.p, p_value),
    }


def _judged(found: Hypothesis, scale: Scale) -> dict[str, str | Number]:
    p = number(found.p, p_value)
    return {**_difference(found, scale), "p (Holm)": p, "Verdict": found.verdict}


def _named(found: Hypothesis) -> str:
    pair = label(found)
    return pair if found.name in (pair, pair.replace(" − ", "−")) else f"{found.name}: {pair}"


def conditions(year: Year, scale: Scale) -> Sheet:
    clustered = year.unit != "subject"
    rows: list[Row] = [
        {
            "Condition": name,
            "Subjects": number(found.n, COUNT),
            f"{year.unit.title()}s" if clustered else "Units": (
                number(found.units, COUNT) if found.unit != "subject" else ""
            ),
            **_mean(found, scale),
            "SD": number(found.sd, scale.score),
            "Median": number(found.median, scale.score),
            "Range": span(found.min, found.max, scale.score),
        }
        for name, found in year.conditions.items()
    ]
    caption = f"Each {year.unit} counts once in a mean. SD, median and range are of subjects."
    caption *= clustered
    title = f"{'Scores' if scale.title == 'Score' else scale.title} by condition"
    if year.method == "within" or year.baseline:
        caption += " These are plain means, so they need not differ by the adjusted amount."
    caption += cut_note(year.conditions.values())
    return Sheet("conditions", title, rows, caption.strip())


def contrasts(year: Year, scale: Scale) -> Sheet:
    rows: list[Row] = [
        {
            "Contrast": _named(found),
            **_difference(found, scale),
            "t": number(found.diff / found.se if found.se else None),
            "df": number(found.df, degrees),
            "p": number(found.p_unadjusted, p_value),
            "p (Holm)": number(found.p, p_value),
            "Hedges' g": number(found.hedges_g.value if found.hedges_g else None),
        }
        for found in year.hypotheses
    ]
    return Sheet("contrasts", "Planned contrasts", rows, "Two-sided. Intervals are not adjusted.")


def equivalence(year: Year, scale: Scale) -> Sheet:
    rows: list[Row] = [
        {
            "Contrast": _named(found),
            "Margin": span(same.low, same.high, scale.diff),
            "90% interval": span(same.ci90_low, same.ci90_high, scale.diff),
            "p (lower)": number(same.p_lower, p_value),
            "p (upper)": number(same.p_upper, p_value),
            "Equivalent": "yes" if same.equivalent else "not shown",
        }
        for found in year.hypotheses
        if (same := found.equivalence)
    ]
    return Sheet("equivalence", "Equivalence", rows, "Two one-sided tests, each at 5%.")


def pairs(year: Year, scale: Scale) -> Sheet:
    rows: list[Row] = [
        {"Pair": f"{pair.b} − {pair.a}", **_difference(pair, scale), "p": number(pair.p, p_value)}
        for pair in year.tukey
    ]
    method = "Tukey's method" if year.pooled else "Games-Howell"
    return Sheet("pairs", "Every pair", rows, f"{method}: intervals and p allow for all pairs.")


def _checks(found: Sequence[Check]) -> list[Row]:
    return [
        {
            "Check": check.name,
            "Statistic": number(check.statistic),
            "df": ", ".join(degrees(df) for df in (check.df1, check.df2) if df),
            "p": number(check.p, p_value),
            "Not made because": check.reason or "",
        }
        for check in found
    ]


def checks(year: Year) -> Sheet:
    rows = _checks([*year.checks, *year.assumptions] if year.classical else [])
    caption = (
        "Rank and permutation tests, like the classical ANOVA, can mislead where spreads differ. "
        "For an assumption, a small p casts doubt."
    )
    return Sheet("checks", "Checks", rows, caption)


def order(year: Year) -> Sheet:
    caption = (
        "A period effect, such as practice, is allowed for. Carry-over is not, and its test is "
        "weak: a large p does not rule it out."
    )
    return Sheet("order", "Effects of order", _checks(year.order), caption)


def classical(year: Year) -> Sheet:
    rows: list[Row] = []
    if test := year.classical:
        squares = {"Conditions": (test.ss, test.df1)}
        if test.ss:
            squares["Error"] = (test.ss / test.df1 / test.F * test.df2, int(test.df2))
        for source, (ss, df) in squares.items():
            row: dict[str, str | Number] = {"Source": source}
            if ss:
                row |= {"Sum of squares": number(ss, ".4g"), "Mean square": number(ss / df, ".4g")}
            if source == "Conditions" and (eta := year.eta_squared):
                row |= _f_test(test) | {"η²" if test.ss else "Partial η²": number(eta.value)}
                row["95% interval"] = span(eta.ci_low, eta.ci_high, ".2f")
            rows.append(row)
    use = "as the verdicts here do" if year.pooled else "and no verdict rests on it"
    return Sheet("classical-anova", "Classical ANOVA", rows, f"It assumes equal variances, {use}.")


def effects(year: Year, scale: Scale) -> Sheet:
    rows: list[Row] = []
    for found in year.effects:
        row: dict[str, str | Number] = {"Term": found.term, "Contrast": found.contrast or ""}
        if found.diff is not None:
            one = Estimate(diff=found.diff, ci_low=found.ci_low, ci_high=found.ci_high)
            row |= _difference(one, scale)
        if found.reason or not found.withheld:
            row |= {"Not made because": found.reason} if found.reason else _f_test(found)
        rows.append(row)
    caption = "Every cell weighs the same, and p is not adjusted for the number of terms."
    caption += CORRECTED * any(found.corrected for found in year.effects)
    for why in dict.fromkeys(found.withheld for found in year.effects if found.withheld):
        terms = ", ".join(found.term for found in year.effects if found.withheld == why)
        caption += f" No verdict on {terms}: {why}."
    return Sheet("effects", "Main effects and interactions", rows, caption)


def outcomes(year: Year) -> Sheet:
    rows: list[Row] = [
        {"Outcome": NAMES[each.name], "Contrast": _named(found)}
        | _judged(found, Scale(1 if each.name == "minutes" else 3))
        for each in year.outcomes
        for found in each.hypotheses
        if each.name != PERCEIVED and found.se
    ]
    caption = "Each is Holm-adjusted by itself. Supported means higher, for minutes too."
    return Sheet("outcomes", "Other outcomes", rows, caption)


def ancova(year: Year, scale: Scale) -> Sheet:
    found = year.ancova
    if not found or found.reason:
        return Sheet("ancova", "", [])
    rows: list[Row] = [{"Term": _named(h), **_judged(h, scale)} for h in found.hypotheses]
    rows += [{"Term": name, **_slope(slope)} for name, slope in found.slopes.items()]
    caption = (
        f"ANCOVA with {found.n:,} subjects. A covariate's row is the change for one unit of it."
    )
    return Sheet("ancova", f"Adjusted for {', '.join(found.covariates)}", rows, caption)


def _slope(slope: Interval) -> dict[str, Number]:
    ends = span(slope.ci_low, slope.ci_high, "+.3g")
    return {"Difference": number(slope.value, "+.3g"), "95% interval": ends}


def factors(year: Year) -> Sheet:
    rows: list[Row] = []
    for found in year.factors:
        row: dict[str, str | Number] = {"Factor": found.name, "Difference": "", "95% interval": ""}
        slopes = {name: _slope(slope) for name, slope in found.slopes.items()}
        row.update(slopes.pop(found.name, {}))
        row.update(_f_test(found.test) if found.test else {})
        rows.append(row | {"Not made because": found.reason or ""})
        rows += [{"Factor": name, **slope} for name, slope in slopes.items()]
    caption = (
        "The difference in score for one unit more, or against the category that has no row, "
        "among subjects of one cohort and condition. Subjects chose how to work, so this shows no "
        "cause, and p is not adjusted."
    )
    return Sheet("usage", "Usage and scores (exploratory)", rows, caption)


def flow(year: Year) -> Sheet:
    crowds = {crowd.condition: crowd for crowd in year.crowding}
    rows: list[Row] = []
    for found in year.flow:
        crowd = crowds.get(found.condition)
        rows.append(
            {
                "Condition": found.condition,
                "Enrolled": number(found.enrolled, COUNT),
                "Excluded": number(found.excluded, COUNT),
                "Never began": number(found.no_shows, COUNT),
                "Dropped out": number(found.dropouts, COUNT),
                "No score": number(found.unscored, COUNT),
                "Analysed": number(found.analysed, COUNT),
                "Provisional": number(found.provisional, COUNT),
                "At floor": number(crowd.at_floor if crowd else None, SHARE),
                "At ceiling": number(crowd.at_ceiling if crowd else None, SHARE),
            }
        )
    return Sheet("flow", "Subject flow", rows, "The last three columns are of those analysed.")


def bounds(year: Year, scale: Scale) -> Sheet:
    rows: list[Row] = [
        {
            "Missing scores at": f"{bound.at} ({scale.score(bound.score)})",
            "Contrast": _named(found),
            **_judged(found, scale),
        }
        for bound in year.bounds
        for found in bound.hypotheses
    ]
    return Sheet("dropouts", "The verdicts again, with dropouts and blank scores filled in", rows)


def deltas(analysis: Analysis, scale: Scale, year: str | None = None) -> Sheet:
    found = [delta for delta in analysis.deltas if year in (None, delta.year)]
    rows: list[Row] = [
        {"Condition": d.condition, "From": d.since, "To": d.year, **_difference(d, scale)}
        for d in found
    ]
    raw = "Raw: these include any change in the scenario's difficulty."
    caption = raw if any(d.includes_difficulty for d in found) else "The scenario was the same."
    return Sheet("deltas", "Change in each condition", rows, caption)


def gains(analysis: Analysis, scale: Scale) -> Sheet:
    rows: list[Row] = [
        {
            "Gain": label(gain),
            "From": gain.since,
            "To": gain.year,
            **_difference(gain, scale),
            "p": number(gain.p, p_value),
            "Verdict": gain.verdict,
        }
        for gain in analysis.gains
    ]
    caption = (
        "A change of difficulty drops out of these. A gain over TC3 is the main test of its year; "
        "the others are Holm-adjusted among themselves."
    )
    return Sheet("gains", "One condition's change less another's", rows, caption)


def years(analysis: Analysis, scale: Scale) -> Sheet:
    rows: list[Row] = [
        {"Year": year.year, "Condition": name, "Subjects": number(c.n, COUNT), **_mean(c, scale)}
        for year in analysis.years
        for name, c in year.conditions.items()
    ]
    caption = cut_note(c for year in analysis.years for c in year.conditions.values())
    return Sheet("years", "Each year's means", rows, caption.strip())


def history(analysis: Analysis, scale: Scale) -> Sheet:
    rows: list[Row] = [
        {"Year": year.year, "Contrast": _named(found), **_judged(found, scale)}
        for year in analysis.years
        for found in year.hypotheses
    ]
    return Sheet("hypotheses-by-year", "The hypotheses in each year", rows)


def two_way(analysis: Analysis) -> Sheet:
    found = analysis.two_way
    tests = found if found and found.condition else found and found.type2
    if not found or not tests:
        return Sheet("two-way", "", [])
    named = {
        "Condition": tests.condition,
        "Year": tests.year,
        "Condition × year": tests.interaction,
    }
    rows: list[Row] = [{"Effect": name, **_f_test(test)} for name, test in named.items() if test]
    caption = f"Note that {found.reason}." if found.reason else "Type III, with sum contrasts."
    caption += " Variances are not pooled (Johansen)." if found.method == "welch" else ""
    caption += CORRECTED * any(t.corrected for t in named.values() if t)
    return Sheet("two-way", "Condition × year ANOVA", rows, caption)


def measures(name: str, title: str, label: str, found: Sequence[Measure], scale: Scale) -> Sheet:
    rows: list[Row] = [
        {label: measure.name}
        | {f"{c} mean": number(s.unit_mean, scale.score) for c, s in measure.conditions.items()}
        | {"p (Holm)": number(measure.p, p_value)}
        for measure in found
    ]
    caption = f"p tests whether the conditions differ, adjusted over every {label.lower()}."
    return Sheet(name, title, rows, caption)


def node_contrasts(found: Sequence[Measure], scale: Scale) -> Sheet:
    rows: list[Row] = [
        {"Node": measure.name, "Contrast": _named(hypothesis), **_judged(hypothesis, scale)}
        for measure in found
        for hypothesis in measure.hypotheses
    ]
    return Sheet("node-contrasts", "Contrasts at every node", rows)


def power(needs: Needs) -> Sheet:
    design = needs.design
    rows: list[Row] = [
        {
            "Cohorts": number(point.cohorts_per_condition, COUNT),
            "Subjects": number(point.cohorts_per_condition * design.cohort_size, COUNT),
            "Power": number(point.power, ".1%"),
            "Power (Holm)": number(point.power_holm, ".1%"),
            "Detectable": number(point.detectable, ".3g"),
            "Detectable (Holm)": number(point.detectable_holm, ".3g"),
        }
        for point in needs.curve
    ]
    caption = f"Detectable is the smallest difference found with {design.power:.0%} power."
    return Sheet("power", "Power by the size of each condition or order", rows, caption)
