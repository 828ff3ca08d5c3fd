package ui

import (
	"fmt"
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// pauseMenu lies over a run, which stops only if every player has theirs open.
type pauseMenu struct {
	run   *run
	form  widget.Form
	below image.Rectangle // the buttons
}

// layout puts the buttons in a column, beside the list of controls.
func (p *pauseMenu) layout() (d menu.Dialog, column image.Rectangle) {
	d = p.run.Dialog(420, 250)
	d.Body = d.Body.Union(d.Buttons)
	column = canvas.CutLeft(&d.Body, 140)
	canvas.CutLeft(&d.Body, 2*canvas.Padding)
	return d, column
}

func (p *pauseMenu) update(in *input.State) {
	r := p.run
	_, column := p.layout()
	p.form.Begin(in, r.Sounds)
	if r.WentBack(in) || in.Take(input.Menu) {
		r.setPaused(false)
		return
	}
	menu.Offer(&p.form, &column, []menu.Entry{
		{Icon: "icon/menu-play", Label: "Resume", Choose: func() { r.setPaused(false) }},
		r.settingsEntry(), r.codexEntry(r.visit.view.Confirmed.Rules), r.leaveEntry("Leave run", ""), r.quitEntry(),
	})
	p.below = column
}

func (p *pauseMenu) draw(f frame) {
	r := p.run
	w := r.visit.view.Confirmed
	title, note, darkness := "Paused", "", menu.Veil
	if humans := w.Humans(); humans.Count() > 1 && !w.Stopped() {
		voters := humans & w.SeatsWhere(func(s *world.Seat) bool { return s.WantsPause })
		title, darkness = "The fight goes on", menu.Veil/2
		note = fmt.Sprintf("It stops if everyone opens this menu: %d of %d have.", voters.Count(), humans.Count())
	}
	f.Fill(f.Bounds(), canvas.Fade(canvas.Dark, darkness))
	d, _ := p.layout()
	d.Draw(f.Canvas, title)
	p.form.Draw(f.Canvas)

	column := p.below
	if status := &r.visit.status; status.Online {
		f.Text(canvas.CutBottom(&column, 20), canvas.Code.In(canvas.Gold).Centred(), status.Code.String())
		f.Text(canvas.CutBottom(&column, 11), canvas.Body.In(canvas.Muted).Centred(), "INVITE CODE")
	}
	f.Paragraph(&column, canvas.Body.In(canvas.Plain).Centred(), note)
	if w.Pays() {
		banked := words.Counting(w.Payout(&w.Heroes[r.visit.seat]), "coin") + " already banked. Leaving loses none."
		f.Paragraph(&column, canvas.Body.In(canvas.Gold).Centred(), banked)
	}
	p.drawControls(f.Canvas, d.Body)
	widget.Footer(f.Canvas, r.Hint("Choose", input.Up, input.Down), r.Hint("Go", input.Accept), r.Hint("Resume", input.Back))
}

func (p *pauseMenu) drawControls(c *canvas.Canvas, box image.Rectangle) {
	r := p.run
	controls := []widget.Hint{
		r.Hint("Move", input.Up, input.Left, input.Down, input.Right),
		{Key: "Left mouse", Does: "Hold to aim at the pointer"},
		r.Hint("Ping. Twice warns of danger.", input.Ping),
		{Key: "Hold " + r.Keys.Prompt(input.Ping), Does: "Quick chat"},
		r.Hint("Take a card", input.Number(0), input.Number(1), input.Number(2), input.Number(3)),
		r.Hint("Reroll the cards", input.Reroll),
		r.Hint("Banish a card", input.Banish),
		r.Hint("Skip the cards", input.Skip),
		r.Hint("Hold to see your build", input.BuildSheet),
		r.Hint("Hold to find your party", input.FindParty),
	}
	if r.Keys.OnPad() {
		controls[0].Key, controls[1] = "Left stick", widget.Hint{Key: "Right stick", Does: "Aim"}
	} else {
		controls = append(controls, r.Hint("Network figures", input.NetStats))
	}
	for i, control := range controls {
		line := canvas.Row(box, i, len(controls), 0)
		keys := canvas.CutLeft(&line, 72)
		widget.KeyCap(c, canvas.CutRight(&keys, c.Measure(canvas.Body, control.Key)+6), control.Key)
		canvas.CutLeft(&line, canvas.Padding)
		c.Text(line, canvas.Body.In(canvas.Plain), control.Does)
	}
}
