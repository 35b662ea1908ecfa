import { Fn, RemovalPolicy } from "aws-cdk-lib";
import * as cloudfront from "aws-cdk-lib/aws-cloudfront";
import { HttpOrigin, S3BucketOrigin } from "aws-cdk-lib/aws-cloudfront-origins";
import { BlockPublicAccess, Bucket } from "aws-cdk-lib/aws-s3";
import { BucketDeployment, CacheControl, Source } from "aws-cdk-lib/aws-s3-deployment";
import { Construct } from "constructs";
import type { Backend } from "./backend.ts";
import { API_PREFIX, CACHING, FILE_PATH, SOCKET_STAGE } from "./system.ts";

// Custom error pages would do this too, but they apply to every behaviour and would turn API 404s into pages.
const PAGE_REWRITE = `function handler(event) {
  if (!${FILE_PATH}.test(event.request.uri)) event.request.uri = "/index.html";
  return event.request;
}`;

function passedOnTo(apiEndpoint: string): cloudfront.BehaviorOptions {
  return {
    origin: new HttpOrigin(Fn.select(2, Fn.split("/", apiEndpoint))),
    viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
    allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
    cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
    originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
  };
}

/** One origin for everything: the client from a private bucket, with both APIs beside it. */
export class Frontend extends Construct {
  readonly url: string;

  /** `client` is the folder that Vite built. */
  constructor(scope: Construct, id: string, backend: Backend, client: string) {
    super(scope, id);
    const bucket = new Bucket(this, "Client", {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
      removalPolicy: RemovalPolicy.DESTROY,
      autoDeleteObjects: true,
    });
    const rewrite = new cloudfront.Function(this, "PageRewrite", {
      runtime: cloudfront.FunctionRuntime.JS_2_0,
      code: cloudfront.FunctionCode.fromInline(PAGE_REWRITE),
    });
    const distribution = new cloudfront.Distribution(this, "Distribution", {
      defaultBehavior: {
        origin: S3BucketOrigin.withOriginAccessControl(bucket),
        viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
        responseHeadersPolicy: cloudfront.ResponseHeadersPolicy.SECURITY_HEADERS,
        functionAssociations: [{ function: rewrite, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST }],
      },
      additionalBehaviors: {
        [`${API_PREFIX}*`]: passedOnTo(backend.httpApi.apiEndpoint),
        [`/${SOCKET_STAGE}`]: passedOnTo(backend.socketApi.apiEndpoint),
      },
    });
    this.url = `https://${distribution.distributionDomainName}`;

    // Nothing is pruned, since an open tab still asks for the files of its own release.
    const upload = { sources: [Source.asset(client)], destinationBucket: bucket, prune: false };
    const hashed = new BucketDeployment(this, "HashedFiles", {
      ...upload,
      exclude: ["*"],
      include: [`${CACHING.hashedFolder}*`],
      cacheControl: [CacheControl.fromString(CACHING.hashed)],
    });
    const rest = new BucketDeployment(this, "Pages", {
      ...upload,
      exclude: [`${CACHING.hashedFolder}*`],
      cacheControl: [CacheControl.fromString(CACHING.rest)],
    });
    // The page must not name a file that is not there yet.
    rest.node.addDependency(hashed);
  }
}
