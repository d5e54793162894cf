package numbers

import (
	"math"

	"sandbox/internal/geom"
)

// A matrix is four rows of four numbers, each rounded to single precision.
type matrix [4][4]float64

func matrixOf(t geom.Transform) matrix {
	return matrix{{single(t.A), single(t.B), 0, single(t.X)}, {single(t.C), single(t.D), 0, single(t.Y)}, {0, 0, 1, 0}, {0, 0, 0, 1}}
}

func (m matrix) times(by matrix) (product matrix) {
	for row := range 4 {
		for column := range 4 {
			sum := 0.0
			for i := range 4 {
				sum += float64(m[row][i] * by[i][column])
			}
			product[row][column] = single(sum)
		}
	}
	return product
}

// inverse works by Gauss-Jordan elimination. A matrix that has no inverse gives numbers that are not finite.
func (m matrix) inverse() matrix {
	result := matrixOf(geom.Identity())
	for column := range 4 {
		pivot := column
		for row := column + 1; row < 4; row++ {
			if math.Abs(m[row][column]) > math.Abs(m[pivot][column]) {
				pivot = row
			}
		}
		m[pivot], m[column], result[pivot], result[column] = m[column], m[pivot], result[column], result[pivot]
		for row := range 4 {
			if factor := m[row][column] / m[column][column]; row != column {
				for i := range 4 {
					m[row][i] -= float64(factor * m[column][i])
					result[row][i] -= float64(factor * result[column][i])
				}
			}
		}
	}
	for row := range 4 {
		for i := range 4 {
			result[row][i] = single(result[row][i] / m[row][row])
		}
	}
	return result
}
