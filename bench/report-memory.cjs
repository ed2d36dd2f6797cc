process.on("exit", () => process.stderr.write(`\n${process.resourceUsage().maxRSS}`));
