// Command baseline measures the minimum cost of a horde's tick: each enemy chases one of four players and is pushed
// away from its neighbours, which are found through a grid. It is the baseline for `altair bench`: run both on the same
// machine and compare tick_us.
//
//	go run ./build/baseline -enemies 550
package main

import (
	"flag"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	pixel                = 256 // positions are in 1/256 px
	spacing              = 22 * pixel
	cells                = 64 * 64
	maxNeighboursPerCell = 5 // keeps the cost linear in a dense crowd
)

type point struct{ x, y int32 }

type horde struct {
	enemies   []point
	sorted    []point // enemies in cell order
	cellStart [cells + 1]int32
}

func cellIndex(x, y int32) int32 { return (x>>13)&63 | ((y>>13)&63)<<6 }

func sqrt(n int64) int64 {
	x := int64(1) << ((bits.Len64(uint64(n)) + 1) / 2)
	for y := (x + n/x) / 2; y < x; y = (x + n/x) / 2 {
		x = y
	}
	return x
}

func (h *horde) buildGrid() {
	clear(h.cellStart[:])
	for _, e := range h.enemies {
		h.cellStart[cellIndex(e.x, e.y)]++
	}
	for c := 1; c <= cells; c++ {
		h.cellStart[c] += h.cellStart[c-1]
	}
	for _, e := range h.enemies {
		c := cellIndex(e.x, e.y)
		h.cellStart[c]--
		h.sorted[h.cellStart[c]] = e
	}
}

func (h *horde) separation(e point) (p point) {
	const half = 16 * pixel
	for _, o := range [...]point{{-half, -half}, {half, -half}, {-half, half}, {half, half}} {
		c := cellIndex(e.x+o.x, e.y+o.y)
		for _, n := range h.sorted[h.cellStart[c]:min(h.cellStart[c+1], h.cellStart[c]+maxNeighboursPerCell)] {
			dx, dy := int64(e.x-n.x), int64(e.y-n.y)
			if overlap := spacing*spacing - dx*dx - dy*dy; overlap > 0 {
				p.x += int32(dx * overlap >> 26)
				p.y += int32(dy * overlap >> 26)
			}
		}
	}
	return p
}

func (h *horde) step(players [4]point) {
	h.buildGrid()
	for i, e := range h.enemies {
		dx, dy := int64(players[i%4].x-e.x), int64(players[i%4].y-e.y)
		distance, push := sqrt(dx*dx+dy*dy+1), h.separation(e)
		h.enemies[i].x += int32(dx*2*pixel/distance) + push.x
		h.enemies[i].y += int32(dy*2*pixel/distance) + push.y
	}
}

func main() {
	n := flag.Int("enemies", 550, "size of the horde")
	flag.Parse()

	rng := rand.New(rand.NewPCG(1, 2))
	h := &horde{enemies: make([]point, *n), sorted: make([]point, *n)}
	for i := range h.enemies {
		h.enemies[i] = point{rng.Int32N(1800*pixel) - 900*pixel, rng.Int32N(1800*pixel) - 900*pixel}
	}
	var batches []time.Duration
	for batch := range int32(30) {
		x := (batch%4 - 2) * 100 * pixel
		players := [4]point{{x, -300 * pixel}, {x, 300 * pixel}, {-300 * pixel, x}, {300 * pixel, x}}
		start := time.Now()
		for range 60 {
			h.step(players)
		}
		batches = append(batches, time.Since(start)/60)
	}
	slices.Sort(batches)
	fmt.Printf("{\"enemies\":%d,\"tick_us\":%.1f}\n", *n, batches[len(batches)/2].Seconds()*1e6)
}
