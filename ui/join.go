package ui

import (
	"image"
	"strings"

	"altair/assets"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	codeLength    = 10
	longestTarget = 64
)

// join takes an invite code or an address. It is typed, pasted, or picked out on the screen's keys.
type join struct {
	*app
	keys    widget.Keyboard
	target  widget.Field
	problem error
}

func newJoin(a *app) *join {
	return &join{app: a, keys: widget.CodeKeyboard("Join"), target: widget.Field{Limit: longestTarget}}
}

func (*join) name() string { return "join" }

func (j *join) layout() (d menu.Dialog, keys image.Rectangle) {
	d = j.Dialog(330, 222)
	keys = d.Buttons.Union(canvas.CutBottom(&d.Body, 3*(widget.ButtonHeight+2)))
	return d, keys
}

func (j *join) update(in *input.State) {
	_, j.keys.Box = j.layout()
	before := j.target.Text
	switch j.keys.Update(in, &j.target, j.Sounds) {
	case widget.Finished:
		j.problem = j.enter(j.joining(strings.TrimSpace(j.target.Text)))
	case widget.Abandoned:
		j.showTitle()
	case widget.Editing:
		if j.target.Text != before {
			j.problem = nil
		}
	}
}

// codeCharacters is typed text as the characters of a code. It reports false for what can only be
// an address.
func codeCharacters(typed string) ([]rune, bool) {
	characters := []rune(strings.NewReplacer(" ", "", "-", "").Replace(strings.ToUpper(typed)))
	return characters, len(characters) <= codeLength && !strings.ContainsAny(typed, ".:[")
}

func (j *join) draw(f frame) {
	j.backdrop.draw(f, menu.Veil)
	d, _ := j.layout()
	d.Draw(f.Canvas, "Join a friend")
	f.Text(canvas.CutTop(&d.Body, canvas.LineHeight), canvas.Body.In(canvas.Plain).Centred(), "Type the invite code from their lobby.")
	line := canvas.Centred(canvas.CutTop(&d.Body, 46), d.Body.Dx(), 30)
	if characters, isCode := codeCharacters(j.target.Text); isCode {
		j.drawCode(f.Canvas, line, characters)
	} else {
		j.drawAddress(f.Canvas, line)
	}
	if j.problem != nil {
		f.Paragraph(&d.Body, canvas.Body.In(canvas.Bad).Centred(), words.Sentence(j.problem.Error()))
	} else {
		f.Paragraph(&d.Body, canvas.Body.In(canvas.Muted).Centred(), "Case and hyphens do not matter. An address works too, as HOST:PORT.")
	}
	j.keys.Draw(f.Canvas)
	if erase, back := j.Hint("Erase", input.Erase), j.Hint("Back", input.Back); j.Keys.OnPad() {
		widget.Footer(f.Canvas, j.Hint("Type", input.Accept), erase, j.Hint("Join", input.Menu), back)
	} else {
		widget.Footer(f.Canvas, widget.Hint{Key: input.PastePrompt(), Does: "Paste"}, erase, j.Hint("Join", input.Accept), back)
	}
}

func (j *join) drawCode(c *canvas.Canvas, line image.Rectangle, characters []rune) {
	const cells, hyphen = codeLength + 1, codeLength / 2
	c.Text(canvas.Column(line, hyphen, cells, 3), canvas.Code.In(canvas.Muted).Centred(), "-")
	for i := range codeLength {
		cell, rim := canvas.Column(line, i+i/hyphen, cells, 3), assets.Night[3]
		if j.problem != nil {
			rim = assets.Blood[2]
		} else if i == len(characters) {
			rim = canvas.Gold
		}
		c.Plate(cell, canvas.Dark, rim)
		if i < len(characters) {
			c.Text(cell, canvas.Code.In(canvas.Bright).Centred(), string(characters[i]))
		} else if i == len(characters) {
			widget.Caret(c, canvas.Centred(cell, 12, 2).Add(image.Pt(0, 9)))
		}
	}
}

func (j *join) drawAddress(c *canvas.Canvas, line image.Rectangle) {
	c.Plate(line, canvas.Dark, canvas.Gold)
	line = line.Inset(canvas.Padding)
	style := canvas.Heading.In(canvas.Bright)
	if c.Measure(style.Font, j.target.Text) >= line.Dx() {
		style.Font = canvas.Body
	}
	c.Flow(&line, style, j.target.Text)
	widget.Caret(c, canvas.CutLeft(&line, 1))
}
