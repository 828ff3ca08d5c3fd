package uidriver

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const tick = time.Second / 60

// routine lines would push the telling ones out of a failure's message.
var routine = regexp.MustCompile(`"event":"(status|check)"`)

// logbook is what the game has logged and printed.
type logbook struct {
	path   string
	passed int // bytes that have been waited for
}

func (l *logbook) text() string {
	text, _ := os.ReadFile(l.path) // before the game starts there is none
	return string(text)
}

func (l *logbook) tail() string {
	const length = 40
	lines := slices.DeleteFunc(strings.Split(l.text(), "\n"), func(line string) bool { return routine.MatchString(line) })
	return strings.Join(lines[max(len(lines)-length, 0):], "\n")
}

// Logged looks for a regular expression in the log and the JSON lines, later than what was last
// found there. It returns the match and its groups, or nil.
func (g *Game) Logged(pattern string) []string {
	expression, err := regexp.Compile(pattern)
	g.must(err)
	news := g.log.text()[g.log.passed:]
	if place := expression.FindStringIndex(news); place != nil {
		g.log.passed += place[1]
	}
	return expression.FindStringSubmatch(news)
}

// Await runs the game until a pattern is Logged.
func (g *Game) Await(pattern string) (match []string) {
	g.Until("it logs "+pattern, func() bool {
		match = g.Logged(pattern)
		return match != nil
	})
	return match
}

// AwaitScreen runs the game until it shows a screen or a sheet.
func (g *Game) AwaitScreen(name string) {
	g.Until("it shows "+name, func() bool { return g.Screen() == name })
}

// Until runs the game at its own pace until something holds.
func (g *Game) Until(what string, holds func() bool) {
	deadline := time.Now().Add(patience)
	for ticks := time.Tick(tick); !holds(); <-ticks {
		if g.HasQuit() || time.Now().After(deadline) {
			g.must(fmt.Errorf("waited in vain on the %s screen until %s", g.Screen(), what))
		}
		g.Tick(1)
	}
}

// Wait runs the game at its own pace for a time.
func (g *Game) Wait(span time.Duration) {
	end := time.Now().Add(span)
	for ticks := time.Tick(tick); time.Now().Before(end); <-ticks {
		g.Tick(1)
	}
}

const (
	screenMark = "msg=screen name="
	focusMark  = "msg=focus label="
)

// Screen names the screen or sheet on top.
func (g *Game) Screen() string { return firstValue(afterLast(g.log.text(), screenMark)) }

// Focus is the label of the focused control, if the screen has named one yet.
func (g *Game) Focus() string {
	return firstValue(afterLast(afterLast(g.log.text(), screenMark), focusMark))
}

func afterLast(text, mark string) string {
	if place := strings.LastIndex(text, mark); place >= 0 {
		return text[place+len(mark):]
	}
	return ""
}

// firstValue reads a value as slog writes it, in quotes or bare.
func firstValue(text string) string {
	if quoted, err := strconv.QuotedPrefix(text); err == nil {
		value, _ := strconv.Unquote(quoted) // it has just been checked
		return value
	}
	line, _, _ := strings.Cut(text, "\n")
	value, _, _ := strings.Cut(line, " ")
	return value
}

// Seek repeats a step, such as a press of Down, until the control with a label has the focus.
func (g *Game) Seek(label string, step func()) {
	const longestForm = 80
	for steps := 0; g.Focus() != label; steps++ {
		if steps == longestForm {
			g.must(fmt.Errorf("the %s screen has no control labelled %q", g.Screen(), label))
		}
		step()
	}
}
