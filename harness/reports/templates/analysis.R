{% autoescape false %}
# Repeats the main tests of the report in base R: Rscript analysis.R
{% if simulated %}
# The subjects are simulated.
{% endif %}
options(digits = 10, width = 200)

pooled <- {{ pooled }} # whether the verdicts rest on the classical tests
ends <- {{ ends }} # of the scale

# Each test is a matrix, with a row for each contrast and a column for each cell.
tests <- list(
{% for test in tests %}
  list(name = {{ test.name }}, family = {{ test.family }}, cells = {{ test.cells }},
    weights = {{ test.weights }}){{ "," if not loop.last }}
{% endfor %}
)

# A cell is a condition in a year, and a unit is what got its condition at random. Rows of one
# `person` are compared with each other: they are one subject's runs, or agents' on one scenario.
main <- function(rows) {
  if (length(tests) == 0) return(cat("No test is possible yet.\n"))
  rows$row <- ifelse(rows$run > 0, -rows$run, rows$unit) # subjects of one unit are averaged
  units <- aggregate(
    cbind(score, baseline) ~ row + year + cell + person + unit + period + scenario + case_family + run, rows, mean
  )
  found <- do.call(rbind, lapply(tests, function(test) {
    weights <- matrix(test$weights, ncol = length(test$cells), byrow = TRUE)
    one <- units[units$year %in% units$year[units$cell %in% test$cells], ]
    if (length(unique(one$year)) > 1) one$baseline <- 0
    plain <- all(one$run == 0 & one$baseline == 0)
    if (plain && !pooled) one <- one[one$cell %in% test$cells, ]
    one$cell <- factor(one$cell, union(test$cells, one$cell))
    weights <- cbind(weights, matrix(0, nrow(weights), nlevels(one$cell) - ncol(weights)))
    how <- if (plain && !pooled && sum(table(one$person) > 1) < 2) welch else regression
    data.frame(name = test$name, family = test$family, t(how(one, weights)))
  }))
  reach <- qt(0.975, found$df2) * found$se
  found <- cbind(found, low = found$diff - reach, high = found$diff + reach)
  found$p_holm <- ave(found$p, found$family, FUN = function(p) p.adjust(p, "holm"))
  print(found[names(found) != "family"], row.names = FALSE)
  for (one in split(units, units$year)) try(classical(one), silent = TRUE)
}

# The ANOVA and Tukey's pairs, which assume equal variances.
classical <- function(one) {
  one[c("person", "period", "scenario", "cell")] <- lapply(one[c("person", "period", "scenario", "cell")], factor)
  others <- c(if (anyDuplicated(one$person)) "person", "period", "scenario", "baseline")
  others <- Filter(function(name) length(unique(one[[name]])) > 1, others)
  fit <- aov(reformulate(c(others, "cell"), "score"), one)
  cat("\n== Classical ANOVA", one$year[1], "==\n")
  print(anova(fit))
  if (length(others) == 0) print(TukeyHSD(fit))
}

# That of a beta distribution with this mean and SD.
skewness <- function(x) {
  gaps <- sd(x) / pmax(c(mean(x) - ends[1], ends[2] - mean(x)), 1e-100)
  2 * (gaps[1] - gaps[2]) / (1 + prod(gaps))
}

# Welch's t or F, with fewer degrees of freedom beside a very small group and for skewed scores.
f_test <- function(wald, q, loads, dfs, fewest, skews) {
  counted <- pmin(1, pmax(0, (abs(skews) - {{ mild }}) / ({{ marked }} - {{ mild }})))
  a <- sum(loads * (1 / pmin(dfs, fewest * max(1, fewest - 1)) + {{ cost }} * counted * skews^2 / (dfs + 1)))
  if (fewest < 1.2 && sum(dfs) > 2.4) a <- max(a, 1)
  if (fewest == 2 && length(dfs) > 4) a <- max(a, 1 / 4)
  df <- max(1, q * (q + 1) / (2 * a) - q + 1)
  hotelling <- wald * df / (q * (df + q - 1))
  cautious <- pf(hotelling, q, df, lower.tail = FALSE)
  if (q == 1 || length(dfs) == 1) return(c(F = hotelling, df1 = q, df2 = df, p = cautious))
  ratio <- wald / (q + 2 * a - 6 * a / (q + 2))
  p <- pf(ratio, q, q * (q + 2) / (3 * a), lower.tail = FALSE)
  if (fewest < max({{ few }}, q + 1) - 1e-6 || any(abs(skews) > {{ mild }})) p <- max(p, cautious)
  c(F = ratio, df1 = q, df2 = q * (q + 2) / (3 * a), p = p)
}

result <- function(gaps, spread, test) {
  one <- length(gaps) == 1
  c(diff = if (one) gaps[1] else NA, se = if (one) sqrt(spread[1]) else NA, test)
}

welch <- function(one, weights) {
  each <- function(f) as.vector(tapply(one$score, one$cell, f))
  n <- each(length)
  gaps <- weights %*% each(mean)
  weighted <- t(t(weights) * each(var) / n)
  spread <- weighted %*% t(weights)
  shares <- colSums(weighted * solve(spread, weights))
  wald <- sum(gaps * solve(spread, gaps))
  result(gaps, spread, f_test(wald, nrow(weights), shares^2, n - 1, min(n) - 1, each(skewness)))
}

# A level of -1 is unknown, or was met by too few. It counts as the average level.
indicators <- function(codes) {
  columns <- outer(codes, sort(unique(codes[codes >= 0]))[-1], "==") + 0
  if (any(codes >= 0)) columns[codes < 0, ] <- rep(colMeans(columns[codes >= 0, , drop = FALSE]), each = sum(codes < 0))
  columns
}

# Least squares, within persons where that can be done and otherwise between them.
regression <- function(one, weights) {
  one <- one[order(one$unit, one$person, one$run, one$cell), ]
  terms <- scale(cbind(indicators(one$period), indicators(one$scenario), one$baseline), scale = FALSE)
  x <- cbind(outer(one$cell, levels(one$cell), "==") + 0, terms)
  weights <- cbind(weights, matrix(0, nrow(weights), ncol(terms)))
  repeated <- ave(one$score, one$person, FUN = length) > 1
  if (any(repeated)) {
    some <- one[repeated, ]
    centred <- function(values) values - ave(values, some$person)
    some$score <- centred(some$score)
    found <- fitted_test(some, apply(x[repeated, ], 2, centred), weights, length(unique(some$person)), pooled, 0)
    if (!is.null(found)) return(found)
  }
  skews <- if (any(repeated)) 0 else tapply(one$score, one$cell, skewness)
  fitted_test(one, x, weights, 0, pooled && !any(repeated), skews)
}

# The errors are clustered by unit (CR2), and each sequence of conditions has its own variance.
fitted_test <- function(one, x, weights, absorbed, pooled, skews) {
  parts <- svd(x)
  real <- parts$d > 1e-8 * parts$d[1]
  basis <- parts$u[, real, drop = FALSE]
  span <- parts$v[, real, drop = FALSE]
  if (max(abs(weights - weights %*% span %*% t(span))) > 1e-6) return(NULL)
  influence <- basis %*% (t(weights %*% span) / parts$d[real])
  gaps <- crossprod(influence, one$score)
  residuals <- as.vector(one$score - basis %*% crossprod(basis, one$score))
  q <- nrow(weights)
  spare <- nrow(one) - absorbed - ncol(basis)
  if (pooled) {
    spread <- crossprod(influence) * sum(residuals^2) / spare
    ratio <- sum(gaps * solve(spread, gaps)) / q
    return(result(gaps, spread, c(F = ratio, df1 = q, df2 = spare, p = pf(ratio, q, spare, lower.tail = FALSE))))
  }
  standard <- solve(chol(crossprod(influence)))
  for (rows in split(seq_len(nrow(one)), one$unit)) {
    left <- eigen(diag(length(rows)) - tcrossprod(basis[rows, , drop = FALSE]), symmetric = TRUE)
    root <- ifelse(left$values > 1e-9, 1 / sqrt(abs(left$values)), 0)
    influence[rows, ] <- left$vectors %*% (root * crossprod(left$vectors, influence[rows, , drop = FALSE]))
  }
  sequences <- sapply(split(one, one$unit), function(unit) {
    paste(sprintf("%04d", as.integer(unit$cell[unit$person == unit$person[1]])), collapse = " ")
  })
  if (anyDuplicated(one$unit) && length(unique(sequences)) > 2) {
    rare <- table(sequences)[sequences] < {{ rare }}
    sequences[rare | sum(rare) %in% seq_len({{ rare }} - 1)] <- "shared"
  }
  strata <- split(seq_along(sequences), sequences)
  errors <- rowsum(influence * residuals, one$unit)
  traces <- matrix(0, q, length(strata))
  squares <- 0
  for (j in seq_len(q)) {
    column <- as.vector(influence %*% standard[, j])
    own <- as.vector(rowsum(column^2, one$unit))
    taken <- rowsum(basis * column, one$unit)
    lost <- rowSums(taken^2)
    traces[j, ] <- sapply(strata, function(u) sum(own[u] - lost[u]))
    squares <- squares + sapply(strata, function(u) {
      sum(own[u] * (own[u] - 2 * lost[u])) + sum(crossprod(taken[u, , drop = FALSE])^2)
    })
  }
  shares <- colMeans(traces)
  errors <- errors / sqrt(sum(shares))
  spread <- crossprod(errors)
  used <- shares > 1e-10
  dfs <- colSums(traces^2) / squares
  if (absorbed > 0) { # if the effect differs by person, those with most runs weigh more still
    sizes <- rowsum(rowSums((influence %*% standard)^2), one$unit)
    count <- function(weights) sum(weights)^2 / sum(weights^2)
    dfs <- dfs * sapply(strata, function(u) count(sizes[u]^2) / count(sizes[u]))
  }
  dfs <- pmax(1, dfs)[used]
  dfs <- dfs * min(1, spare / sum(dfs))
  if (length(unique(one$case_family)) > 1) { # units who have cases of one family share an error
    sizes <- rowsum(rowSums((influence %*% standard)^2), one$case_family)
    families <- max(2, sum(sizes)^2 / sum(sizes^2))
    by <- function(codes) crossprod(rowsum(influence %*% standard * residuals, codes)) / sum(shares)
    shared <- eigen(by(one$case_family) * families / (families - 1) - by(paste(one$unit, one$case_family)), TRUE)
    root <- sqrt(pmax(0, shared$values)) * t(shared$vectors) %*% solve(standard)
    spread <- spread + crossprod(root) / (1 - absorbed / nrow(one))^2
    df <- min(sum(dfs), families - 1)
    return(result(gaps, spread, f_test(sum(gaps * solve(spread, gaps)), q, q * (q + 1) / 2, df, df, 0)))
  }
  fewest <- min(dfs[shares[used] >= max(shares) / 4])
  loads <- sapply(strata[used], function(u) {
    ratio <- solve(spread, crossprod(errors[u, , drop = FALSE]))
    (sum(ratio * t(ratio)) + sum(diag(ratio))^2) / 2
  })
  skews <- if (length(skews) > 1) skews[used] else 0
  result(gaps, spread, f_test(sum(gaps * solve(spread, gaps)), q, unname(loads), pmax(dfs, fewest), fewest, skews))
}

main(data.frame(
{% for name, values in columns.items() %}
  {{ name }} = {{ values }}{{ "," if not loop.last }}
{% endfor %}
))
{% endautoescape %}
