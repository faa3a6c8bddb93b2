// Serves a solution's function, which the generated wrapperCallee returns.
package main

// The aliases keep these names clear of the solution's own.
import (
	wrapperBufio "bufio"
	wrapperFmt "fmt"
	wrapperOs "os"
	wrapperReflect "reflect"
	wrapperRuntime "runtime"
	wrapperStrings "strings"
)

func main() {
	channel := wrapperOs.NewFile(3, "channel")
	rows := wrapperBufio.NewReader(channel)
	signature := wrapperReflect.TypeOf(wrapperCallee())
	if signature.NumIn() != 1 || !wrapperIsRow(signature.In(0)) {
		wrapperFmt.Fprintln(channel, "unfit")
		return
	}
	wrapperFmt.Fprintln(channel, "ready", signature.In(0).Elem().Bits())

	defer wrapperReport()
	for {
		var length int
		if _, err := wrapperFmt.Fscan(rows, &length); err != nil {
			return
		}
		row := wrapperReflect.MakeSlice(signature.In(0), length, length)
		for k := 0; k < length; k++ {
			wrapperFmt.Fscan(rows, row.Index(k).Addr().Interface())
		}
		var answers []interface{}
		for _, answer := range wrapperReflect.ValueOf(wrapperCallee()).Call([]wrapperReflect.Value{row}) {
			answers = append(answers, answer.Interface())
		}
		wrapperFmt.Fprintln(channel, answers...)
	}
}

func wrapperIsRow(row wrapperReflect.Type) bool {
	return row.Kind() == wrapperReflect.Slice && wrapperStrings.HasPrefix(row.Elem().Kind().String(), "int") && row.Elem().Kind() != wrapperReflect.Interface
}

// Prints a panic with the solution's innermost frames, and none of ours.
func wrapperReport() {
	failure := recover()
	if failure == nil {
		return
	}
	wrapperFmt.Fprintln(wrapperOs.Stderr, "panic:", failure)
	for depth := 0; depth < 8; depth++ {
		if _, file, line, _ := wrapperRuntime.Caller(depth); wrapperStrings.HasSuffix(file, "/solution.go") {
			wrapperFmt.Fprintf(wrapperOs.Stderr, "  at solution.go:%d\n", line)
		}
	}
	wrapperOs.Exit(1)
}
