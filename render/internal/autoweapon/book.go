package autoweapon

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Book is the look of each power in a set of rules, by data.PowerID.
type Book []page

type page struct {
	look
	row           *data.Power
	missile, icon *atlas.Sprite
	grand         bool // an evolution, or what one sets off
}

// boldness is how strongly the power shows for a seat. A teammate's evolutions are
// fainter still, since three teammates can have eighteen.
func (p *page) boldness(s *layer.Stage, id world.SeatID) float64 {
	opacity := s.Opacity(id)
	if p.grand && !s.Watched(id) {
		return opacity * (0.25 + 0.75*opacity)
	}
	return opacity
}

func NewBook(a *atlas.Atlas, rules *data.Rules) Book {
	book := make(Book, len(rules.Powers))
	for i := range book {
		row := &rules.Powers[i]
		l := lookOf(row)
		book[i] = page{
			look: l, row: row,
			missile: a.Sprite("effect/"+row.Look, l.sprite, "effect/arcane-bolt"),
			icon:    a.Sprite("icon/"+row.Look, "effect/twinkle"),
		}
	}
	for i := range book {
		if row := book[i].row; row.IsEvolution() {
			book[i].grand = true
			for _, effect := range [...]data.Ref[data.PowerID]{row.Then, row.OnHit, row.OnKill, row.Trail} {
				book[effect.ID].grand = book[effect.ID].grand || effect.Key != ""
			}
		}
	}
	return book
}

// Draw draws what the heroes' powers keep around them, and what they have left in the world.
func (b Book) Draw(s *layer.Stage) {
	for id := range s.World.Living().All() {
		b.drawAuras(s, &s.World.Heroes[id])
	}
	for i := range s.World.Shots {
		now := &s.World.Shots[i]
		if p := &b[now.Power]; p.shot != nil && s.Opacity(now.Owner) > 0 && s.Camera.Sees(paint.At(now.Pos), now.Radius.Float()+100) {
			p.shot(s, p.place(s, now))
		}
	}
}

// Dress gives the effect of a power's event its play, colour and figures.
func (b Book) Dress(s *layer.Stage, e *fx.Effect, event *world.Event) {
	p := &b[event.Power]
	e.Color, e.Sprite, e.From, e.Arc = p.color, p.icon, paint.At(event.From), paint.Radians(p.row.Arc)
	if p.row.Behaviour == data.Lash {
		e.Arc = paint.Turn / float64(max(p.row.Count, 1)) // from one lash to the next
	}
	switch event.Kind {
	case world.PowerFired:
		if e.Play, e.Strength = p.fired, p.boldness(s, event.Seat); p.row.IsWeapon {
			e.Sprite = p.missile
		}
	case world.PowerLanded:
		e.Play, e.Strength = p.landed, p.boldness(s, event.Seat)
	case world.AbilityGained:
		e.Play = emblem
	case world.Evolved:
		e.Play = evolution
	case world.EnemyHit:
		// Sparks from teammates and from pools would use up the room that there is for effects.
		if s.Watched(event.Seat) && p.row.Type != data.OverTime && p.held == nil {
			e.Play, e.Strength = fx.Hit, s.Opacity(event.Seat)
		}
	}
	// What a shot or a kill set off stays there, whichever look it borrows.
	e.Follows = e.Follows && event.Cause == 0
}
