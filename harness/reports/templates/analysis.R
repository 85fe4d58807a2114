{% autoescape false %}
# Repeats the main tests of the report in base R: Rscript analysis.R
{% if simulated %}
# The subjects are simulated.
{% endif %}
options(contrasts = c("contr.sum", "contr.poly"), digits = 10)

years <- {{ order }}
methods <- {{ methods }}
planned <- data.frame(
  name = {{ names }},
  condition = {{ firsts }},
  against = {{ seconds }}
)

# `subjects` has one row for each subject analysed. Its `unit` is what got the condition at
# random, and its `block` pairs units across conditions.
main <- function(subjects) {
  units <- aggregate(score ~ year + condition + unit + block, subjects, mean)
  for (i in seq_along(years)) {
    cat("\n==", years[i], methods[i], "==\n")
    one <- units[units$year == years[i], ]
    try(overall(one, methods[i]))
    try(print(hypotheses(one, methods[i]), row.names = FALSE))
  }
  {% if two_way %}
  cat("\n== Condition x year ==\n")
  fit <- lm(score ~ condition * year, units)
  if (!anyNA(coef(fit))) {
    print(drop1(fit, . ~ ., test = "F")) # type III
  } else { # a cell is empty: for type II, read each effect where it comes second
    print(anova(fit))
    print(anova(lm(score ~ year * condition, units)))
  }
  {% endif %}
}

overall <- function(one, method) {
  # With fewer than six units in a condition, the report bootstraps the p of this F.
  if (method == "welch") return(print(oneway.test(score ~ condition, one)))
  if (method == "paired") {
    one <- one[table(one$block)[one$block] == length(unique(one$condition)), ]
  }
  fit <- aov(if (method == "paired") score ~ block + condition else score ~ condition, one)
  print(anova(fit))
  print(TukeyHSD(fit, "condition"))
}

hypotheses <- function(one, method) {
  tested <- planned[planned$condition %in% one$condition & planned$against %in% one$condition, ]
  if (nrow(tested) == 0) return(tested)
  found <- t(mapply(function(first, second) {
    a <- one[one$condition == first, ]
    b <- one[one$condition == second, ]
    pairs <- merge(a[a$block != "NA", ], b, by = "block")
    diff <- mean(a$score) - mean(b$score)
    if (nrow(pairs) > 1) {
      test <- t.test(pairs$score.x, pairs$score.y, paired = TRUE)
      diff <- unname(test$estimate)
    } else if (method == "pooled") {
      fit <- lm(score ~ condition, one)
      test <- list(stderr = sigma(fit) * sqrt(1 / nrow(a) + 1 / nrow(b)), parameter = fit$df.residual)
    } else {
      test <- t.test(a$score, b$score)
    }
    df <- unname(test$parameter)
    reach <- qt(0.975, df) * test$stderr
    p <- 2 * pt(-abs(diff / test$stderr), df)
    c(diff = diff, low = diff - reach, high = diff + reach, df = df, p = p)
  }, tested$condition, tested$against, USE.NAMES = FALSE))
  options(width = 200)
  cbind(tested, found, p_holm = p.adjust(found[, "p"], "holm"))
}

main(data.frame(
  year = {{ years }},
  condition = {{ conditions }},
  unit = {{ units }},
  block = {{ blocks }},
  score = {{ scores }}
))
{% endautoescape %}
