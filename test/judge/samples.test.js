import { isQuick, testSamples } from "../support/samples.js";

testSamples(isQuick);
