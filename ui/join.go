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

// join takes an invite code or an address. Typing works wherever the focus is.
type join struct {
	*app
	form    widget.Form
	target  widget.Field
	problem error
}

func newJoin(a *app) *join { return &join{app: a, target: widget.Field{Limit: longestTarget}} }

func (*join) name() string { return "join" }

func (j *join) layout() menu.Dialog { return j.Dialog(330, 156) }

func (j *join) update(in *input.State) {
	in.Typing()
	j.form.Begin(in, j.Sounds)
	if j.target.Edit(in) {
		j.problem = nil
	}
	d := j.layout()
	if j.form.Button(d.Button(0, 2), "Join") {
		j.problem = j.enter(j.joining(strings.TrimSpace(j.target.Text)))
	}
	if j.form.Button(d.Button(1, 2), "Back") || j.WentBack(in) {
		j.showTitle()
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
	d := j.layout()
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
	j.form.Draw(f.Canvas)
	widget.Footer(f.Canvas, j.Hint("Erase", input.Erase), j.Hint("Join", input.Accept), j.Hint("Back", input.Back))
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
