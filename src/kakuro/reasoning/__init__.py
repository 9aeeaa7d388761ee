"""Human techniques, the proofs made of them, and their sentences.

Nothing here looks at a solution or assumes that there is only one.
"""
