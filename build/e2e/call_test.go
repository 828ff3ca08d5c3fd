//go:build e2e

package e2e

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// speaker starts the n-th of the party with an open microphone and no window.
func (p *party) speaker(n int, card *soundCard, args ...string) *process {
	return start(p.tb, card.fit(p.launch(n, append(args, "--voice", "open")...)))
}

// listener starts the n-th of the party in a window, since only a window plays sound.
func (p *party) listener(n int, card *soundCard, args ...string) *window {
	p.tb.Helper()
	l := card.fit(p.launch(n, args...))
	l.args = slices.DeleteFunc(l.args, func(arg string) bool { return arg == "--headless" })
	w := startWindow(p.tb, l)
	eventually(p.tb, w.name+" has opened the speaker", func() bool { return card.isPlayedBy(w.process) })
	return w
}

func codeOf(host *process) string { return host.await(host.started, "it hosts", isEvent("lobby")).Code }

func (p *process) awaitSpeaking(name string, speaking bool) {
	p.tb.Helper()
	p.await(time.Now(), fmt.Sprint(name, " is shown as speaking: ", speaking), func(l line) bool {
		return l.has(name) && l.player(name).Speaking == speaking
	})
}

// countSpeech counts the packets of RTP version 2 and G.722's payload type on the sandbox's LAN.
// Those with the marker bit are the game's own, and do not count.
func countSpeech(tb testing.TB) (packets func() int) {
	nft := func(command string) string { return outputOf(tb, exec.Command("nft", command)) }
	nft(`table inet speech { chain sent { type filter hook output priority 0; meta l4proto udp @th,64,2 2 @th,72,8 9 counter; }; }`)
	tb.Cleanup(func() { nft("delete table inet speech") })
	return func() (count int) {
		_, counter, _ := strings.Cut(nft("list table inet speech"), "counter packets")
		_, err := fmt.Sscan(counter, &count)
		must(tb, err)
		return count
	}
}

// call is a run in which Ann hosts, Bob speaks and Cat listens. All have voice on.
type call struct {
	ann, bob, cat *process
	bobCard       *soundCard
	ear           *tape
}

func (p *party) call() call {
	p.tb.Helper()
	c, catCard := call{bobCard: newSoundCard(p.tb).withMicrophone()}, newSoundCard(p.tb)
	c.ann = p.speaker(0, newSoundCard(p.tb), "host", "--start-with", "3", "--invulnerable", "--seed", "1")
	c.bob = p.speaker(1, c.bobCard, "join", codeOf(c.ann))
	c.bob.awaitSeat()
	cat := p.listener(2, catCard, "join", codeOf(c.ann), "--voice", "push")
	eventually(p.tb, "the run begins", func() bool {
		if cat.log.offersReady() && cat.status().Phase == "lobby" {
			cat.press("Return")
		}
		return cat.status().Phase == "run"
	})
	c.cat = cat.process
	eventually(p.tb, "Bob's microphone is open", c.bobCard.isRecorded)
	c.ear = catCard.record("speaker")
	return c
}

func (c call) killHost() {
	c.ann.kill()
	c.cat.await(time.Now(), "another hosts", func(l line) bool { return l.Host != "" && l.Host != c.ann.name })
}
