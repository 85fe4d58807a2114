"""Which parameters the data fix, which they leave free, and which trade against each other."""

from dataclasses import dataclass

import numpy as np
from scipy import special
from scipy.sparse.csgraph import connected_components

# All in shares of a parameter's range. With no data at all its SD is that of a uniform: 0.29.
UNINFORMED = 12**-0.5
FREE = 0.2
LOOSE = 0.08
# Parameters are tied when not knowing the others makes one this many times less certain.
INFLATION = 2.5


@dataclass(frozen=True)
class Separability:
    sds: np.ndarray
    free: list[int]
    tied: list[list[int]]


def separability(slopes: np.ndarray, again: np.ndarray) -> Separability:
    """From two independent estimates of the slopes: measures by parameters, in standard errors.

    One estimate times itself would count its own noise as information.
    """

    def real(directions: np.ndarray) -> np.ndarray:
        """An F test: along these, do the two estimates agree by more than they differ?"""
        shared, apart = (np.sum(((slopes + s * again) @ directions) ** 2, 0) for s in (1, -1))
        return shared > special.fdtri(len(slopes), len(slopes), 0.95) * apart

    felt = real(np.eye(slopes.shape[1]))
    product = slopes.T @ again * np.outer(felt, felt)
    strengths, directions = np.linalg.eigh((product + product.T) / 2)
    information = directions * np.maximum(0, strengths * real(directions)) @ directions.T
    precision = information + np.eye(len(information)) / UNINFORMED**2
    covariance = np.linalg.inv(precision)
    joint, alone = np.sqrt(covariance.diagonal()), precision.diagonal() ** -0.5
    inflated = (joint > INFLATION * alone) & (joint > LOOSE / 2)
    related = np.abs(covariance / np.outer(joint, joint)) > 0.4
    count, labels = connected_components(related & np.outer(inflated, inflated))
    groups = [np.flatnonzero(labels == label).tolist() for label in range(count)]
    tied = [group for group in groups if len(group) > 1 and joint[group].max() > LOOSE]
    free = [i for i in np.flatnonzero(joint > FREE).tolist() if not any(i in g for g in tied)]
    return Separability(joint, free, tied)
