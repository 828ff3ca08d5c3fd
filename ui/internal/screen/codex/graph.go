package codex

import (
	"fmt"
	"image"
	"image/color"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
)

const graphHeight = 62

// graph is a row of bars at the foot of a page. One with no bars is none.
type graph struct {
	title string
	bars  []bar
}

type bar struct {
	label       string
	value       fixed.Num
	highlighted bool
}

// damageGraph follows a weapon through its levels, and into its evolution.
func damageGraph(rules *data.Rules, id data.AutoWeaponID) graph {
	const maxLevels = 10
	g, levels := graph{title: "Damage of a hit"}, &rules.Hero.Levels
	top := int(levels.WeaponMax)
	for i := range min(top, maxLevels) {
		level := uint8(1 + i*(top-1)/max(min(top, maxLevels)-1, 1))
		g.bars = append(g.bars, bar{label: fmt.Sprint("Lv", level), value: rules.AutoWeapons[id].ParamsAtLevel(level, levels).Damage})
	}
	if _, into := rules.EvolutionOf(id); into != nil {
		g.bars = append(g.bars, bar{"Evolved", into.ParamsAtLevel(levels.WeaponMax, levels).Damage, true})
	}
	return g
}

// healthGraph follows an enemy through a lone player's night, from when it first comes.
func healthGraph(rules *data.Rules, row *data.Enemy) graph {
	const steps = 10
	g := graph{title: "Health through the night"}
	for i := range fixed.Ticks(steps + 1) {
		clock := rules.Modes[0].TimeLimit * i / steps
		b := bar{label: clock.String()}
		if clock >= row.FirstSpawnTime {
			b.value = row.HP.Mul(rules.Director.HP.At(clock.Minutes()))
		}
		g.bars = append(g.bars, b)
	}
	return g
}

// draw cuts its room off the foot of a box. The bars grow as the page opens.
func (g *graph) draw(c *canvas.Canvas, page *image.Rectangle, ink color.RGBA, age fixed.Ticks) {
	if len(g.bars) == 0 {
		return
	}
	box, grown := canvas.CutBottom(page, graphHeight), min(float64(age)/float64(fixed.Second/5), 1)
	c.DrawText(canvas.CutTop(&box, 10), canvas.Heading.WithColor(canvas.Amber), g.title)
	c.DrawDivider(canvas.CutTop(&box, 5))
	tallest := fixed.Num(1)
	for _, b := range g.bars {
		tallest = max(tallest, b.value)
	}
	for i, b := range g.bars {
		column, ink := canvas.Column(box, i, len(g.bars), 4), ink
		c.DrawText(canvas.CutBottom(&column, canvas.LineHeight+1), canvas.Body.WithColor(canvas.Muted).Centered(), b.label)
		if b.value <= 0 {
			c.DrawDivider(canvas.CutBottom(&column, 1))
			continue
		}
		if b.highlighted {
			ink = canvas.Gold
		}
		filled := canvas.CutBottom(&column, 1+int(grown*float64(b.value)/float64(tallest)*float64(column.Dy()-canvas.LineHeight-1)))
		c.Fill(filled, canvas.Fade(ink, 0.4))
		c.Fill(canvas.CutTop(&filled, 1), ink)
		c.DrawText(canvas.CutBottom(&column, canvas.LineHeight), canvas.Body.WithColor(canvas.Bright).Centered(), formatInt((b.value + fixed.Half).Floor()))
	}
}
