package main

import (
	"encoding/json"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/build/internal/uidriver"
	"altair/data/fixed"
)

// status is the part of a status line that is needed to pick a moment. The camera follows the first player.
type status struct {
	Clock   float64 `json:"clock_s"`
	Enemies int
	Players []player
}

type player struct {
	State    string
	HP, Team int
	X, Y     float64
}

// awaitStatus plays until a status line matches, picking the first card of any offer meanwhile.
func (r *recorder) awaitStatus(game *uidriver.Game, matches func(status) bool) {
	for {
		game.PressKey(ebiten.KeyDigit1)
		var now status
		r.must(json.Unmarshal([]byte(game.AwaitLog(`\{"event":"status","phase":"run".*\}\n`)[0]), &now))
		if matches(now) {
			return
		}
	}
}

func (r *recorder) awaitClock(game *uidriver.Game, clock string) {
	var due fixed.Ticks
	r.must(due.UnmarshalText([]byte(clock)))
	r.awaitStatus(game, func(now status) bool { return now.Clock >= float64(due/fixed.Second) })
}

// awaitFight plays until a crowd hurts the hero or loses several enemies at once, or an opponent is close.
func (r *recorder) awaitFight(game *uidriver.Game) {
	const crowd, heap, closeBy = 14, 3, 200
	var hp, enemies int
	r.awaitStatus(game, func(now status) bool {
		hero := now.Players[0]
		isMobbed := now.Enemies >= crowd && (hero.HP < hp || now.Enemies <= enemies-heap)
		hp, enemies = hero.HP, now.Enemies
		return hero.State == "alive" && (isMobbed || slices.ContainsFunc(now.Players, func(p player) bool {
			return p.State == "alive" && p.Team != hero.Team && math.Hypot(p.X-hero.X, p.Y-hero.Y) < closeBy
		}))
	})
}

// gatherGems walks in a widening square until cards are offered.
func gatherGems(game *uidriver.Game) {
	const longestWalk = 40
	ways := []ebiten.Key{ebiten.KeyD, ebiten.KeyS, ebiten.KeyA, ebiten.KeyW}
	for side := range longestWalk {
		game.HoldKey(ways[side%len(ways)])
		game.RunFor(time.Second + time.Duration(side)*time.Second/20)
		game.ReleaseKey(ways[side%len(ways)])
		if game.FindInLog("msg=cards") != nil {
			return
		}
	}
	game.AwaitLog("msg=cards")
}
