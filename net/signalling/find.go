package signalling

import (
	"cmp"
	"errors"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"altair/data/msg"
)

const (
	// maxSearchBytes limits the work of searching a large paste.
	maxSearchBytes = 16 << 10

	linkPrefix = "altair://join/"

	// hostLetters excludes scripts that are written without spaces, where an address would run into the next word.
	hostLetters = `\p{Latin}\p{Greek}\p{Cyrillic}0-9`
)

var (
	wordPattern        = regexp.MustCompile(`[0-9A-Za-z]+`)
	addressWordPattern = regexp.MustCompile(`[` + hostLetters + `.:_%\[\]-]+`)
	hostPortPattern    = regexp.MustCompile(`(\[[^\[\]]+\]|[` + hostLetters + `][` + hostLetters + `._-]*):([0-9]+)[.:_\]-]*$`)
)

// ErrNoTarget is ParseJoinTarget's error for text with nothing in it that resembles a code.
const ErrNoTarget msg.ID = "net.no_code_or_address"

// JoinTarget is a lobby to join. ParseJoinTarget sets one of the two fields.
type JoinTarget struct {
	Code    InviteCode
	Address string // HOST:PORT
}

// String returns the code or else the address, in a form that ParseJoinTarget reads back.
func (t JoinTarget) String() string { return cmp.Or(t.Code.String(), t.Address) }

// ParseJoinTarget finds an invite code, or else HOST:PORT, in whatever a player typed or pasted. Its
// error is ErrNoTarget or wraps ErrMistyped, and quotes no code.
func ParseJoinTarget(text string) (JoinTarget, error) {
	if address := strings.TrimSpace(text); isPlainAddress(address) {
		return JoinTarget{Address: address}, nil
	}
	address, rest := cutAddresses(NormaliseText(text)) // cut addresses first, since a host name can look like a code
	code, err := findBestCode(rest)
	switch {
	case err == nil:
		return JoinTarget{Code: code}, nil
	case address != "":
		return JoinTarget{Address: address}, nil
	}
	return JoinTarget{}, err
}

// FindInviteCode is ParseJoinTarget for a code only. Its error is an ErrMistyped.
func FindInviteCode(text string) (InviteCode, error) {
	target, err := ParseJoinTarget(text)
	if target.Code == (InviteCode{}) && !errors.Is(err, ErrMistyped) {
		err = msg.New(ErrMistyped, msg.New("net.code_missing"))
	}
	return target.Code, err
}

// NormaliseText undoes what chat programs and input methods do to text: full-width and styled letters,
// typographic dashes, invisible characters, Markdown's escapes, and quotes or marks at either end.
func NormaliseText(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\\' || unicode.In(r, unicode.Cf, unicode.Mn, unicode.Me, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		case r == 'ー' || unicode.Is(unicode.Dash, r): // the hyphen key of a Japanese keyboard types 'ー'
			return '-'
		case r == '。':
			return '.'
		}
		return r
	}, norm.NFKC.String(text[:min(len(text), maxSearchBytes)]))
	text = strings.TrimLeftFunc(text, func(r rune) bool { return isNotAlphanumeric(r) && r != '[' }) // keeps the bracket of [::1]:7777
	return strings.TrimRightFunc(text, isNotAlphanumeric)
}

func isNotAlphanumeric(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// cutAddresses returns the last address, and the text without any. A bare host name such as
// "score:100" counts only if there is no dotted or IPv6 one.
func cutAddresses(text string) (address, rest string) {
	var bare string
	rest = addressWordPattern.ReplaceAllStringFunc(text, func(word string) string {
		parts := hostPortPattern.FindStringSubmatch(word)
		if parts == nil {
			return word
		}
		label, host, port := strings.TrimSuffix(word, parts[0]), parts[1], parts[2]
		// More than one colon before the host (one is allowed, as in "ip:") means an IPv6 address without brackets.
		if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 || !isValidHost(host) || strings.Count(label, ":") > 1 {
			return word
		}
		if strings.ContainsAny(host, ".[") {
			address = host + ":" + port
		} else {
			bare = host + ":" + port
		}
		return label + ","
	})
	return cmp.Or(address, bare), rest
}

// isPlainAddress reports whether text is HOST:PORT as it stands, in any script.
func isPlainAddress(text string) bool {
	host, port, err := net.SplitHostPort(text)
	if number, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil || number == 0 || host == "" {
		return false
	}
	if _, err := netip.ParseAddr(host); err == nil {
		return host == norm.NFKC.String(host) && !strings.ContainsFunc(host, func(r rune) bool { return !unicode.IsPrint(r) })
	}
	inName := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._-", r) }
	return isValidHost(host) && host == norm.NFKC.String(host) && strings.TrimFunc(host, inName) == ""
}

// isValidHost needs an IP address or a letter, so that a time such as 12:30 isn't taken for an address.
func isValidHost(host string) bool {
	_, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return err == nil || host[0] != '[' && strings.ContainsFunc(host, unicode.IsLetter)
}

// findBestCode searches normalised text. One in 32 ten-character strings passes the checksum, including words like
// "first-class". So it picks the candidate that looks most like a printed code, the last one on a tie. A candidate that
// could be a word or a number counts only if it is the whole text.
func findBestCode(text string) (InviteCode, error) {
	whole := strings.TrimPrefix(strings.TrimFunc(text, isNotAlphanumeric), linkPrefix)
	code, err := ParseInviteCode(whole)
	if err == nil {
		return code, nil
	}
	if strings.ContainsAny(whole, ":.") || len(whole) > 2*codeLength {
		err = ErrNoTarget // it was not meant as a bare code
	}
	bestScore := minCodeScore
	for _, typed := range codeCandidates(text) {
		if points := scoreCandidate(typed); points >= bestScore {
			if found, parseErr := ParseInviteCode(typed); parseErr == nil {
				code, bestScore, err = found, points, nil
			} else if err != nil {
				err = parseErr
			}
		}
	}
	return code, err
}

// codeCandidates returns each word of a code's length, and each two words that could be its halves.
func codeCandidates(text string) (all []string) {
	previous, end := "", 0
	for _, at := range wordPattern.FindAllStringIndex(text, -1) {
		word, gap := text[at[0]:at[1]], strings.Trim(text[end:at[0]], "*_~`|")
		switch halves := previous + word; {
		case len(word) == codeLength:
			all = append(all, word)
		case len(word) != codeLength/2 || len(halves) != codeLength:
		case gap == "-", strings.TrimSpace(gap) == "-" && halves == strings.ToUpper(halves): // a line may break at the hyphen
			all = append(all, previous+"-"+word)
		case strings.TrimSpace(gap) == "":
			all = append(all, halves)
		}
		previous, end = word, at[1]
	}
	return all
}

// minCodeScore is the lowest score at which a candidate is picked out from other words.
const minCodeScore = 3

// scoreCandidate counts the ways in which a candidate is more like a printed code than like prose.
func scoreCandidate(typed string) (points int) {
	upper := strings.ToUpper(typed)
	lettered, numbered := upper != strings.ToLower(typed), strings.ContainsAny(typed, "0123456789")
	hyphenated, asPrinted := strings.Contains(typed, "-"), !strings.ContainsAny(upper, "ILO")
	if hyphenated {
		points += 2
	}
	if lettered && numbered {
		points += 2
	}
	if asPrinted && (hyphenated || typed == upper) {
		points++
	}
	return points
}
