import { isQuick, testSamples } from "../support/samples.js";

testSamples((path) => !isQuick(path));
